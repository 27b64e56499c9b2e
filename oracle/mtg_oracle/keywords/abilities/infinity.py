"""Infinity, written ∞: an ability that the permanent has only while it is harnessed."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.labels import can_be_withheld, labelled, only_while

_HARNESSED = v.Is("self", v.Filter(("harnessed",)))


def _abilities(keyword: v.Keyword) -> Abilities:
    return tuple(only_while(_HARNESSED, each) for each in keyword.abilities)


INFINITY = KeywordAbility(
    name="infinity",
    rule={"2026": "702.186"},
    form=None,
    read_line=labelled("infinity", can_be_withheld),
    abilities=_abilities,
)
