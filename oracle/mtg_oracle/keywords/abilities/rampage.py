"""Rampage: when blocked, it grows for each blocker beyond the first."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import BECOMES_BLOCKED, pump, when


def _abilities(keyword: v.Keyword) -> Abilities:
    bonus = v.Times(keyword.amount, v.Sum((v.Count(v.Filter(blocking="self")), -1)))
    return (when(BECOMES_BLOCKED, pump("self", bonus, bonus)),)


RAMPAGE = KeywordAbility(
    name="rampage",
    rule={"2003": "502.12", "2014": "702.22", "2026": "702.23"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
)
