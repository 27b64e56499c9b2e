"""Soulshift: when it dies, a small enough Spirit card may return from your graveyard to your hand."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import DIES


def _abilities(keyword: v.Keyword) -> Abilities:
    small = (v.Bound("mana_value", "<=", keyword.amount),)
    slot = v.Slot(v.Filter(("Spirit", "card"), zone="graveyard", owner="you", bounds=small))
    return (v.Triggered((v.May((v.Move(v.Target(), "hand"),)),), (slot,), on=(DIES,)),)


SOULSHIFT = KeywordAbility(
    name="soulshift",
    rule={"2014": "702.45", "2026": "702.46"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
)
