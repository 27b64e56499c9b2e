"""Prowess: it gets +1/+1 for the turn when you cast a noncreature spell."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import pump, when


def _abilities(_: v.Keyword) -> Abilities:
    return (when(v.On("casts", v.Filter(none=("Creature",)), player="you"), pump("self", 1, 1)),)


PROWESS = KeywordAbility(
    name="prowess",
    rule={"2019": "702.107", "2026": "702.108"},
    granted_to=("permanent",),
    abilities=_abilities,
)
