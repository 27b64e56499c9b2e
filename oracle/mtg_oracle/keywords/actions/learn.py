"""Learn: discard a card to draw one, or else take a Lesson from outside the game."""

from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles

_LESSON = v.Choose(v.Filter(("Lesson",), zone="sideboard", owner="you"))
_STEPS = (v.May((v.Discard(), v.Draw()), otherwise=(v.May((v.Move(_LESSON, "hand"),)),)),)


class Learn(v.Effect, frozen=True):
    """Learn (701.48)."""


@handles(Learn, possible=always)
def _learn(context: Context, _: Learn) -> None:
    follow(replace(context, decided=False), _STEPS)


LEARN = KeywordAction(
    name="learn",
    rule={"2026": "701.48"},
    terms=(Learn,),
    wordings=(Wording("deed", '"learn"', lambda _: [Learn()]),),
)
