"""Harmonize: it can be cast from the graveyard for another cost, less a tapped creature's power."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.keywords.shorthand import YOUR_CREATURES, cost_of
from mtg_oracle.queries import references
from mtg_oracle.state.context import Context
from mtg_oracle.vocabulary.mana import ManaCost


def _cost(keyword: v.Keyword, _: Context) -> v.Cost:
    return v.changed(cost_of(keyword), tap_others=v.Choose(YOUR_CREATURES, up_to=True))


def _reduction(context: Context) -> ManaCost:
    return ManaCost(max(0, references.total_power(context.paid[:1])))


HARMONIZE = KeywordAbility(
    name="harmonize",
    rule={"2026": "702.180"},
    form="cost with X",
    casting=AlternativeCost(cost=_cost, zone="graveyard", reduction=_reduction, leaves_stack_for="exile"),
)
