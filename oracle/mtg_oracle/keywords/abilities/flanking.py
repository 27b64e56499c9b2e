"""Flanking: a creature without flanking that blocks it gets -1/-1."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import pump, when


def _abilities(_: v.Keyword) -> Abilities:
    return (when(v.On("becomes_blocked", "self", v.Filter(none=("flanking",))), pump("other", -1, -1)),)


FLANKING = KeywordAbility(
    name="flanking",
    rule={"2000": "502.3", "2014": "702.24", "2026": "702.25"},
    granted_to=("permanent",),
    abilities=_abilities,
)
