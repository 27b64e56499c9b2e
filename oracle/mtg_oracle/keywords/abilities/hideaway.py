"""Hideaway: when it enters, one of the top cards of your library is exiled face down, for it to use."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import ENTERS, when
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles


class Hide(v.Effect, frozen=True):
    """The cards just exiled are face down (702.75a)."""


@handles(Hide, possible=always)
def _hide(context: Context, _: Hide) -> None:
    for card in references.present(context, "result"):
        card.face_down = True
        context.game.cache.elsewhere.pop(card, None)
    context.game.touch()


def _abilities(keyword: v.Keyword) -> Abilities:
    steps = (
        v.Remember(v.TopOf(count=keyword.amount)),
        v.Move(v.Choose("remembered"), "exile", link=True),
        Hide(),
        v.Move(v.Filter(zone="library", among="remembered"), "library", "random_bottom"),
    )
    return (when(ENTERS, *steps),)


HIDEAWAY = KeywordAbility(
    name="hideaway",
    rule={"2014": "702.74", "2026": "702.75"},
    form="number",
    abilities=_abilities,
)
