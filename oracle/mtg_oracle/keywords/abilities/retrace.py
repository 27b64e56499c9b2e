"""Retrace: it can be cast from the graveyard by discarding a land card as well."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AdditionalCost

_A_LAND = v.Choose(v.Filter(("Land",), zone="hand", owner="you"))
RETRACE = KeywordAbility(
    name="retrace",
    rule={"2014": "702.80", "2026": "702.81"},
    casting=AdditionalCost(cost=v.Cost(discard=_A_LAND), zone="graveyard"),
)
