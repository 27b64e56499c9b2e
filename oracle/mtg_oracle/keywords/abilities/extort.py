"""Extort: when you cast a spell, you may pay {W/B} to drain each opponent for 1."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import when


def _abilities(_: v.Keyword) -> Abilities:
    drain = (v.LoseLife(1, "opponents"), v.GainLife("result_amount"))
    return (when(v.On("casts", player="you"), v.May(drain, v.Cost("{W/B}"))),)


EXTORT = KeywordAbility(
    name="extort",
    rule={"2014": "702.100", "2026": "702.101"},
    granted_to=("permanent",),
    abilities=_abilities,
)
