"""Offspring: for an additional cost, it brings a 1/1 copy of itself."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.cards.ways_to_pay import AdditionalCost
from mtg_oracle.keywords.shorthand import ENTERS, when


def _abilities(_: v.Keyword) -> Abilities:
    child = v.CreateToken(copy_of="self", exceptions=(v.SetSize(1, 1),))
    return (when(ENTERS, child, condition=v.Paid("offspring")),)


OFFSPRING = KeywordAbility(
    name="offspring",
    rule={"2026": "702.175"},
    form="cost",
    abilities=_abilities,
    casting=AdditionalCost(),
)
