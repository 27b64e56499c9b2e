"""Teamwork: as an optional additional cost, tap creatures with enough power."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.cards.ways_to_pay import AdditionalCost
from mtg_oracle.keywords.shorthand import YOUR_CREATURES
from mtg_oracle.state.context import Context


def _cost(keyword: v.Keyword, _: Context) -> v.Cost:
    return v.Cost(tap_others=v.Choose(YOUR_CREATURES, any_number=True, total_power=keyword.amount))


TEAMWORK = KeywordAbility(
    name="teamwork",
    rule={"2026-11": "702.194"},
    form="number",
    wordings=(Wording("fact", '"this spell was cast using teamwork"', lambda _: v.Paid("teamwork")),),
    casting=AdditionalCost(cost=_cost),
)
