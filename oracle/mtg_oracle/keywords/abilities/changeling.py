"""Changeling: it is every creature type, in every zone."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.vocabulary.words import EVERY_CREATURE_TYPE


def _abilities(_: v.Keyword) -> Abilities:
    return (v.Continuous("self", (v.AddTypes((EVERY_CREATURE_TYPE,)),), defining=True),)


CHANGELING = KeywordAbility(
    name="changeling",
    rule={"2014": "702.72", "2026": "702.73"},
    abilities=_abilities,
)
