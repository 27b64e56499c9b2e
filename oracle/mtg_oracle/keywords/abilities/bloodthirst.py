"""Bloodthirst: it enters with +1/+1 counters if an opponent was dealt damage this turn."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import enters_with


def _abilities(keyword: v.Keyword) -> Abilities:
    wounded = v.Compare(v.Tally(v.On("damage", other="opponents")), ">", 0)
    return (v.changed(enters_with("+1/+1", keyword.amount), condition=wounded),)


BLOODTHIRST = KeywordAbility(
    name="bloodthirst",
    rule={"2014": "702.53", "2026": "702.54"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
)
