"""Provoke: when it attacks, it may untap a defending creature and make it block."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import ATTACKS, CREATURES


def _abilities(_: v.Keyword) -> Abilities:
    must_block = v.Impose(v.Rule("must_block", v.Target(), other="self"), "end_of_combat")
    slot = v.Slot(v.changed(CREATURES, controller="defending_player"))
    return (v.Triggered((v.May((must_block, v.Untap(v.Target()))),), (slot,), on=(ATTACKS,)),)


PROVOKE = KeywordAbility(
    name="provoke",
    rule={"2003": "502.29", "2014": "702.38", "2026": "702.39"},
    granted_to=("permanent",),
    abilities=_abilities,
)
