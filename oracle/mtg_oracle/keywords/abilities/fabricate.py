"""Fabricate: when it enters, it gets +1/+1 counters or brings as many Servos."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import ENTERS, when

_SERVO = v.Face("Servo", "Artifact Creature - Servo", pt="1/1")


def _abilities(keyword: v.Keyword) -> Abilities:
    servos = v.CreateToken(_SERVO, amount=keyword.amount)
    return (when(ENTERS, v.May((v.PutCounters("+1/+1", keyword.amount),), otherwise=(servos,))),)


FABRICATE = KeywordAbility(
    name="fabricate",
    rule={"2019": "702.122", "2026": "702.123"},
    makes_tokens=True,
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
)
