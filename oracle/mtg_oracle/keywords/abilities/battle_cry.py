"""Battle cry: when it attacks, the other attackers get +1/+0."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import ATTACKERS, ATTACKS, pump, when


def _abilities(_: v.Keyword) -> Abilities:
    return (when(ATTACKS, pump(v.changed(ATTACKERS, but="self"), 1, 0)),)


BATTLE_CRY = KeywordAbility(
    name="battle cry",
    rule={"2014": "702.90", "2026": "702.91"},
    granted_to=("permanent",),
    abilities=_abilities,
)
