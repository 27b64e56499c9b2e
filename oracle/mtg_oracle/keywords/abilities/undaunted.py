"""Undaunted: the spell costs {1} less for each opponent."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility


def _abilities(_: v.Keyword) -> Abilities:
    return (v.Rule("costs_less", amount=v.Count("opponents"), zone="stack"),)


UNDAUNTED = KeywordAbility(
    name="undaunted",
    rule={"2019": "702.124", "2026": "702.125"},
    abilities=_abilities,
)
