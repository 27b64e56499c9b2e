"""Exhaust: an ability to be activated only once."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.labels import is_ability_of, is_activated, labelled, whenever_you_activate


def _abilities(keyword: v.Keyword) -> Abilities:
    return tuple(v.changed(each, once=True) for each in keyword.abilities)


EXHAUST = KeywordAbility(
    name="exhaust",
    rule={"2026": "702.177"},
    form=None,
    read_line=labelled("exhaust", is_activated),
    abilities=_abilities,
    wordings=(whenever_you_activate("exhaust"),),
    qualities=is_ability_of("exhaust"),
)
