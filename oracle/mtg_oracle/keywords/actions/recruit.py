"""Recruit: draw and discard, and get a Soldier if the card discarded was not a land."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.keywords.occurring import happens, whenever_a_player
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles

_RECRUITS = v.KeywordEvent("recruits")
_SOLDIER = v.Face("Human Soldier", "Creature - Human Soldier", pt="1/1", colors=("white",))
_STEPS = (v.Draw(), v.Discard(), v.If(v.Is("result", v.Filter(none=("Land",))), (v.CreateToken(_SOLDIER),)))


class Recruit(v.Effect, frozen=True):
    """Recruit (701.70)."""


@handles(Recruit, possible=always)
def _recruit(context: Context, _: Recruit) -> None:
    follow(context.copy(), _STEPS)
    happens(context, _RECRUITS, context.you)


RECRUIT = KeywordAction(
    name="recruit",
    rule={"2026-11": "701.70"},
    makes_tokens=True,
    terms=(Recruit,),
    wordings=(Wording("deed", '"recruit"', lambda _: [Recruit()]), whenever_a_player("recruit", _RECRUITS)),
    events={_RECRUITS: "{player} recruits"},
)
