"""Exalted: a creature of yours that attacks alone gets +1/+1."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import ATTACKERS, YOUR_CREATURES, pump


def _abilities(_: v.Keyword) -> Abilities:
    alone = v.Compare(v.Count(ATTACKERS), "=", 1)
    return (v.Triggered((pump("subject", 1, 1),), on=(v.On("attacks", YOUR_CREATURES),), provided=alone),)


EXALTED = KeywordAbility(
    name="exalted",
    rule={"2014": "702.82", "2026": "702.83"},
    granted_to=("permanent",),
    abilities=_abilities,
)
