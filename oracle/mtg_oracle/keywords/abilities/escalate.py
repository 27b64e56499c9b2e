"""Escalate: an additional cost for each mode beyond the first."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AdditionalCost
from mtg_oracle.keywords.shorthand import cost_of
from mtg_oracle.state.context import Context


def _cost(keyword: v.Keyword, context: Context) -> v.Cost:
    times = len(context.source.modes) - 1
    if times < 1:
        return v.Cost()
    cost = v.changed(cost_of(keyword), times=times)
    return v.rewrite(
        cost,
        lambda part: (
            v.changed(part, count=v.Times(times, part.count)) if isinstance(part, v.Choose) else part
        ),
    )


def _can_be_multiplied(keyword: v.Keyword) -> bool:
    cost = cost_of(keyword)
    return cost == v.Cost(cost.mana, discard=cost.discard, tap_others=cost.tap_others)


ESCALATE = KeywordAbility(
    name="escalate",
    rule={"2019": "702.119", "2026": "702.120"},
    form="cost",
    accepts=_can_be_multiplied,
    casting=AdditionalCost(cost=_cost, required=True),
)
