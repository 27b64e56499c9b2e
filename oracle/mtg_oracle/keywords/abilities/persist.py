"""Persist: if it dies without a -1/-1 counter, it returns with one."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import returns_with


def _abilities(_: v.Keyword) -> Abilities:
    return returns_with("-1/-1")


PERSIST = KeywordAbility(
    name="persist",
    rule={"2014": "702.78", "2026": "702.79"},
    granted_to=("permanent",),
    abilities=_abilities,
)
