"""Riot: it enters with a +1/+1 counter, or else has haste."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import GAINS_HASTE, enters_with


def _abilities(_: v.Keyword) -> Abilities:
    choice = v.May(otherwise=(v.Apply("self", (GAINS_HASTE,), "forever"),))
    return (v.changed(enters_with("+1/+1", v.Depending("done", 1)), effects=(choice,)),)


RIOT = KeywordAbility(
    name="riot",
    rule={"2019": "702.135", "2026": "702.136"},
    granted_to=("permanent",),
    abilities=_abilities,
)
