"""Flashback: it can be cast from the graveyard for another cost, and is then exiled."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.state.context import Context


def _cost(keyword: v.Keyword, context: Context) -> v.Cost:
    """One that an effect grants may cost the card's mana cost."""
    return keyword.cost or v.Cost(context.source.now.mana_cost)


FLASHBACK = KeywordAbility(
    name="flashback",
    rule={"2003": "502.22", "2014": "702.33", "2026": "702.34"},
    form="cost with X",
    casting=AlternativeCost(cost=_cost, zone="graveyard", leaves_stack_for="exile"),
)
