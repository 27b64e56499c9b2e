"""Double: add to a number as much as it is."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

DOUBLE = KeywordAction(
    name="double",
    rule={"2019": "701.9", "2026": "701.10"},
    terms=(
        v.Apply,
        v.PutCounters,
    ),
)
