"""Recover: when a creature goes to your graveyard, pay to get this card back from there, or exile it."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import CREATURES, DIES, cost_of


def _abilities(keyword: v.Keyword) -> Abilities:
    pay = v.May((v.Move("self", "hand"),), cost_of(keyword), otherwise=(v.Move("self", "exile"),))
    yours_dies = v.changed(DIES, subject=v.changed(CREATURES, owner="you"))
    return (v.Triggered((pay,), on=(yours_dies,), zone="graveyard"),)


RECOVER = KeywordAbility(
    name="recover",
    rule={"2014": "702.58", "2026": "702.59"},
    form="cost",
    abilities=_abilities,
)
