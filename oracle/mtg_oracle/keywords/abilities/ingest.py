"""Ingest: a player that it hits exiles the top card of their library."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import HITS_A_PLAYER, when


def _abilities(_: v.Keyword) -> Abilities:
    return (when(HITS_A_PLAYER, v.Move(v.TopOf("other"), "exile")),)


INGEST = KeywordAbility(
    name="ingest",
    rule={"2019": "702.114", "2026": "702.115"},
    granted_to=("permanent",),
    abilities=_abilities,
)
