"""Bushido: it grows for the turn when it blocks or becomes blocked."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import BECOMES_BLOCKED, BLOCKS, pump


def _abilities(keyword: v.Keyword) -> Abilities:
    return (v.Triggered((pump("self", keyword.amount, keyword.amount),), on=(BLOCKS, BECOMES_BLOCKED)),)


BUSHIDO = KeywordAbility(
    name="bushido",
    rule={"2014": "702.44", "2026": "702.45"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
)
