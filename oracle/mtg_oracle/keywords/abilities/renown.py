"""Renown: its first combat damage to a player makes it renowned, with +1/+1 counters."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import HITS_A_PLAYER, when

_RENOWNED = v.Designation("renowned")


def _abilities(keyword: v.Keyword) -> Abilities:
    grow = v.PutCounters("+1/+1", keyword.amount)
    unknown = v.Is("self", v.Filter(none=(_RENOWNED,)))
    return (when(HITS_A_PLAYER, grow, v.SetStatus(_RENOWNED), condition=unknown),)


RENOWN = KeywordAbility(
    name="renown",
    rule={"2019": "702.111", "2026": "702.112"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
    designations=(_RENOWNED,),
)
