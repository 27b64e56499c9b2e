"""Prowl: another cost, once a source of yours with one of its creature types has hit a player in combat."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.keywords.wordings import cost_was_paid
from mtg_oracle.queries import amounts
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import GameObject

_KIN_HITS = v.On("damage", v.Filter(controller="you", shares_creature_type="self"), "players", combat=True)


def _allowed(context: Context, _: GameObject) -> bool:
    return amounts.value(context, v.Tally(_KIN_HITS)) > 0


PROWL = KeywordAbility(
    name="prowl",
    rule={"2014": "702.75", "2026": "702.76"},
    granted_to=("spell",),
    form="cost",
    wordings=(cost_was_paid("prowl"),),
    casting=AlternativeCost(allowed=_allowed),
)
