"""Conspire: tap two creatures that share a colour with the spell, and it is copied."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.cards.ways_to_pay import AdditionalCost
from mtg_oracle.keywords.shorthand import YOUR_CREATURES, when_cast
from mtg_oracle.keywords.wordings import only_once

_CONSPIRATORS = v.Choose(v.changed(YOUR_CREATURES, none=("tapped",), shares_color="self"), 2)


def _abilities(_: v.Keyword) -> Abilities:
    return (when_cast(v.CopySpell("self"), condition=v.Paid("conspire")),)


CONSPIRE = KeywordAbility(
    name="conspire",
    rule={"2014": "702.77", "2026": "702.78"},
    granted_to=("spell",),
    complete_face=only_once("conspire"),
    abilities=_abilities,
    casting=AdditionalCost(cost=v.Cost(tap_others=_CONSPIRATORS)),
)
