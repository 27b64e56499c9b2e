"""Jump-start: it can be cast from the graveyard by discarding a card as well, and is then exiled."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AdditionalCost

_DISCARD = v.Cost(discard=v.Choose(v.Filter(zone="hand", owner="you")))

JUMP_START = KeywordAbility(
    name="jump-start",
    rule={"2019": "702.132", "2026": "702.133"},
    casting=AdditionalCost(cost=_DISCARD, zone="graveyard", leaves_stack_for="exile"),
)
