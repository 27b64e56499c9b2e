"""Annihilator: when it attacks, the defending player sacrifices permanents."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import ATTACKS, when


def _abilities(keyword: v.Keyword) -> Abilities:
    return (when(ATTACKS, v.Sacrifice(v.Choose(v.Filter(), keyword.amount, by="defending_player"))),)


ANNIHILATOR = KeywordAbility(
    name="annihilator",
    rule={"2014": "702.85", "2026": "702.86"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
)
