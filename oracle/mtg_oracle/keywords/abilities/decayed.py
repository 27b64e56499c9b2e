"""Decayed: it cannot block, and is sacrificed at the end of a combat in which it attacks."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import ATTACKS, SACRIFICE_IT, when


def _abilities(_: v.Keyword) -> Abilities:
    rots = v.Delay(when(v.On("step", step="end_combat"), SACRIFICE_IT))
    return (v.Rule("cant_block"), when(ATTACKS, rots))


DECAYED = KeywordAbility(
    name="decayed",
    rule={"2026": "702.147"},
    granted_to=("permanent",),
    abilities=_abilities,
)
