"""Absorb: some of the damage that each source would deal to it is prevented."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility


def _abilities(keyword: v.Keyword) -> Abilities:
    return (v.Prevent(to="self", amount=keyword.amount),)


ABSORB = KeywordAbility(
    name="absorb",
    rule={"2014": "702.63", "2026": "702.64"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
)
