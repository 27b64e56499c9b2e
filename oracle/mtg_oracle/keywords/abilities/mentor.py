"""Mentor: when it attacks, an attacker with less power gets a +1/+1 counter."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.occurring import whenever_it_does_to
from mtg_oracle.keywords.shorthand import ATTACKERS, ATTACKS

_MENTORS = v.KeywordEvent("mentors")


def _abilities(_: v.Keyword) -> Abilities:
    lesser = v.changed(ATTACKERS, bounds=(v.Bound("power", "<", v.Stat("power")),))
    teach = (v.PutCounters("+1/+1", on=v.Target()), v.Announce(_MENTORS, other=v.Target()))
    return (v.Triggered(teach, (v.Slot(lesser),), on=(ATTACKS,)),)


MENTOR = KeywordAbility(
    name="mentor",
    rule={"2019": "702.133", "2026": "702.134"},
    granted_to=("permanent",),
    abilities=_abilities,
    wordings=(whenever_it_does_to("mentor", _MENTORS),),
    events={_MENTORS: "{subject} mentors {other}"},
)
