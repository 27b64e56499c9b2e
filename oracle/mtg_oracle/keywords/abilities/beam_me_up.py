"""Beam me up: cast from the graveyard for a cost and by returning a creature, it is then exiled."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.keywords.shorthand import YOUR_CREATURES, cost_of
from mtg_oracle.state.context import Context


def _cost(keyword: v.Keyword, _: Context) -> v.Cost:
    return v.changed(cost_of(keyword), bounce=v.Choose(YOUR_CREATURES))


BEAM_ME_UP = KeywordAbility(
    name="beam me up",
    rule={"2026-11": "702.196"},
    form="cost",
    accepts=lambda keyword: cost_of(keyword).bounce is None,
    casting=AlternativeCost(cost=_cost, zone="graveyard", leaves_stack_for="exile"),
)
