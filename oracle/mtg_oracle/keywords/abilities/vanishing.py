"""Vanishing: it loses a time counter each upkeep, and is sacrificed when the last goes."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.keywords.shorthand import SACRIFICE_IT, YOUR_UPKEEP, enters_with, has_counter, when


def _abilities(keyword: v.Keyword) -> Abilities:
    last = (v.On("counters_removed", "self", counter="time"),)
    return (
        enters_with("time", keyword.amount),
        when(YOUR_UPKEEP, v.RemoveCounters("time"), condition=has_counter("time")),
        v.Triggered((SACRIFICE_IT,), on=last, provided=v.Not(has_counter("time"))),
    )


VANISHING = KeywordAbility(
    name="vanishing",
    rule={"2014": "702.62", "2026": "702.63"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
    wordings=(Wording("keyword_line", '"vanishing"', lambda _: [v.Keyword("vanishing")]),),  # 702.63b
)
