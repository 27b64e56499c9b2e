"""Afflict: when it becomes blocked, the defending player loses life."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import BECOMES_BLOCKED, when


def _abilities(keyword: v.Keyword) -> Abilities:
    return (when(BECOMES_BLOCKED, v.LoseLife(keyword.amount, "defending_player")),)


AFFLICT = KeywordAbility(
    name="afflict",
    rule={"2019": "702.129", "2026": "702.130"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
)
