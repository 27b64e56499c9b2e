"""Impending: for another cost it enters with time counters, and is no creature until they are gone."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.keywords.paying import with_number_and_cost
from mtg_oracle.keywords.shorthand import END_STEP, enters_with, has_counter, when

_PAID = v.Paid("impending")
_LOOMS = v.AllOf((_PAID, has_counter("time")))


def _abilities(keyword: v.Keyword) -> Abilities:
    return (
        v.changed(enters_with("time", keyword.amount), condition=_PAID),
        v.Continuous("self", (v.RemoveTypes(("Creature",)),), condition=_LOOMS),
        when(v.changed(END_STEP, player="you"), v.RemoveCounters("time"), condition=_LOOMS),
    )


IMPENDING = KeywordAbility(
    name="impending",
    rule={"2026": "702.176"},
    form=None,
    wordings=(with_number_and_cost("impending"),),
    abilities=_abilities,
    casting=AlternativeCost(),
)
