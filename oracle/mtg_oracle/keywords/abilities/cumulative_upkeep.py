"""Cumulative upkeep: each upkeep it ages, and is sacrificed unless a cost is paid for each age counter."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.errors import NotSupported
from mtg_oracle.keywords.shorthand import (
    SACRIFICE_IT,
    YOUR_UPKEEP,
    cost_of,
    when,
)


def _abilities(keyword: v.Keyword) -> Abilities:
    cost, age = cost_of(keyword), v.CountersOn("age")
    if cost != v.Cost(cost.mana, life=cost.life):
        raise NotSupported("cumulative upkeep is known only for mana and life")
    pay = v.May(cost=v.Cost(cost.mana, times=age, life=v.Times(age, cost.life)), otherwise=(SACRIFICE_IT,))
    return (when(YOUR_UPKEEP, v.PutCounters("age"), pay, condition="present"),)


CUMULATIVE_UPKEEP = KeywordAbility(
    name="cumulative upkeep",
    rule={"2003": "502.13", "2014": "702.23", "2026": "702.24"},
    form="cost",
    granted_to=("permanent",),
    abilities=_abilities,
)
