"""Casualty: sacrifice a creature with enough power as you cast it, and the spell is copied."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.cards.ways_to_pay import AdditionalCost
from mtg_oracle.keywords.shorthand import YOUR_CREATURES, when_cast
from mtg_oracle.state.context import Context


def _cost(keyword: v.Keyword, _: Context) -> v.Cost:
    strong = v.changed(YOUR_CREATURES, bounds=(v.Bound("power", ">=", keyword.amount),))
    return v.Cost(sacrifice=v.Choose(strong))


def _abilities(_: v.Keyword) -> Abilities:
    return (when_cast(v.CopySpell("self"), condition=v.Paid("casualty")),)


CASUALTY = KeywordAbility(
    name="casualty",
    rule={"2026": "702.153"},
    granted_to=("spell",),
    form="number",
    abilities=_abilities,
    casting=AdditionalCost(cost=_cost),
)
