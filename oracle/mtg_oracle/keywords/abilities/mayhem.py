"""Mayhem: in the turn in which you discarded it, it can be cast from the graveyard for another cost."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.keywords.paying import was_paid
from mtg_oracle.queries import amounts
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import GameObject

_DISCARDED = v.Compare(v.Tally(v.On("discards", "self", player="you")), ">", 0)


def _allowed(context: Context, card: GameObject) -> bool:
    has_cost = any(each.cost for each in context.source.now.abilities.keyword("mayhem"))
    return has_cost and amounts.holds(Context(context.game, card, context.you), _DISCARDED)


def _abilities(keyword: v.Keyword) -> Abilities:
    """Without a cost, it is played as usual (702.187c)."""
    return () if keyword.cost else (v.Permit("self", condition=_DISCARDED, zone="graveyard"),)


MAYHEM = KeywordAbility(
    name="mayhem",
    rule={"2026": "702.187"},
    form="cost",
    wordings=(Wording("keyword_line", '"mayhem"', lambda _: [v.Keyword("mayhem")]), was_paid("mayhem")),
    abilities=_abilities,
    casting=AlternativeCost(zone="graveyard", allowed=_allowed),
)
