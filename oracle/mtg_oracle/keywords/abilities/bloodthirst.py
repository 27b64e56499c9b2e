"""Bloodthirst: it enters with +1/+1 counters if an opponent was dealt damage this turn."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.keywords.shorthand import enters_with


def _abilities(keyword: v.Keyword) -> Abilities:
    dealt = v.Tally(v.On("damage", other="opponents"), amounts=True)
    amount = keyword.amount or dealt  # with no number it is bloodthirst X (702.54b)
    return (v.changed(enters_with("+1/+1", amount), condition=v.Compare(dealt, ">", 0)),)


BLOODTHIRST = KeywordAbility(
    name="bloodthirst",
    rule={"2014": "702.53", "2026": "702.54"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
    wordings=(Wording("keyword_line", '"bloodthirst x"', lambda _: [v.Keyword("bloodthirst")]),),
)
