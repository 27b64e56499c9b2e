"""Entwine: for an additional cost, all the spell's modes are chosen."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AdditionalCost


def _with_all_modes(_: v.Keyword, text: v.Instructions) -> v.Instructions:
    return v.changed(text, choose=(len(text.modes), len(text.modes)))


ENTWINE = KeywordAbility(
    name="entwine",
    rule={"2014": "702.41", "2026": "702.42"},
    form="cost",
    casting=AdditionalCost(instructions=_with_all_modes),
)
