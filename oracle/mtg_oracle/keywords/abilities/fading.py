"""Fading: it loses a fade counter each upkeep, and is sacrificed when it cannot."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import SACRIFICE_IT, YOUR_UPKEEP, enters_with, when


def _abilities(keyword: v.Keyword) -> Abilities:
    fades = when(YOUR_UPKEEP, v.RemoveCounters("fade"), v.If(v.Not("done"), (SACRIFICE_IT,)))
    return (enters_with("fade", keyword.amount), fades)


FADING = KeywordAbility(
    name="fading",
    rule={"2003": "502.20", "2014": "702.31", "2026": "702.32"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
)
