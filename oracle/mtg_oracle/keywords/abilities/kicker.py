"""Kicker: an optional additional cost. Multikicker can be paid any number of times."""

from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AdditionalCost

KICKER = KeywordAbility(
    name="kicker",
    rule={"2003": "502.21", "2014": "702.32", "2026": "702.33"},
    form="cost with X",
    casting=AdditionalCost(),
)
MULTIKICKER = KeywordAbility(
    name="multikicker",
    rule={"2014": "702.32c", "2026": "702.33c"},
    form="cost",
    casting=AdditionalCost(repeats=True),
)
