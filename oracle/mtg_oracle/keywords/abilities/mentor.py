"""Mentor: when it attacks, an attacker with less power gets a +1/+1 counter."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import ATTACKERS, ATTACKS


def _abilities(_: v.Keyword) -> Abilities:
    lesser = v.changed(ATTACKERS, bounds=(v.Bound("power", "<", v.Stat("power")),))
    return (v.Triggered((v.PutCounters("+1/+1", on=v.Target()),), (v.Slot(lesser),), on=(ATTACKS,)),)


MENTOR = KeywordAbility(
    name="mentor",
    rule={"2019": "702.133", "2026": "702.134"},
    granted_to=("permanent",),
    abilities=_abilities,
)
