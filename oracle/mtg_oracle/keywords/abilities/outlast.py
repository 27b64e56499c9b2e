"""Outlast: for a cost and by tapping, as a sorcery, it gets a +1/+1 counter."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import cost_of


def _abilities(keyword: v.Keyword) -> Abilities:
    return (v.Activated((v.PutCounters("+1/+1"),), cost=v.changed(cost_of(keyword), tap=True), sorcery=True),)


OUTLAST = KeywordAbility(
    name="outlast",
    rule={"2019": "702.106", "2026": "702.107"},
    form="cost",
    granted_to=("permanent",),
    abilities=_abilities,
)
