"""Tribute: as it enters, an opponent may give it +1/+1 counters."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.grammar.parsing.reading import Reading
from mtg_oracle.keywords.shorthand import enters_with

_PAID = v.Designation("paid tribute")


def _abilities(keyword: v.Keyword) -> Abilities:
    offer = (v.Decide("opponent"), v.May((v.SetStatus(_PAID),), who="chosen_player"))
    return (v.changed(enters_with("+1/+1", v.Depending("done", keyword.amount)), effects=offer),)


def _read_unpaid(_: Reading) -> v.Condition:
    return v.Is("self", v.Filter(none=(_PAID,)))


TRIBUTE = KeywordAbility(
    name="tribute",
    rule={"2014": "702.103", "2026": "702.104"},
    form="number",
    abilities=_abilities,
    wordings=(Wording("fact", '"tribute was not paid"', _read_unpaid),),
    qualities={_PAID: lambda it: _PAID in it.designations},
)
