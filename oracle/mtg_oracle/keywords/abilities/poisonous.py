"""Poisonous: its combat damage to a player triggers poison counters for them."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import HITS_A_PLAYER, when


def _abilities(keyword: v.Keyword) -> Abilities:
    return (when(HITS_A_PLAYER, v.PutCounters("poison", keyword.amount, "other")),)


POISONOUS = KeywordAbility(
    name="poisonous",
    rule={"2014": "702.69", "2026": "702.70"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
)
