"""Buyback: for an additional cost, the spell returns to hand as it resolves."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AdditionalCost
from mtg_oracle.state.objects import GameObject


def _leaving_stack(spell: GameObject) -> v.Zone | None:
    return "hand" if spell.kind == "spell" and spell.context and "buyback" in spell.context.costs else None


BUYBACK = KeywordAbility(
    name="buyback",
    rule={"2003": "502.16", "2014": "702.26", "2026": "702.27"},
    form="cost",
    leaving_stack=_leaving_stack,
    casting=AdditionalCost(),
)
