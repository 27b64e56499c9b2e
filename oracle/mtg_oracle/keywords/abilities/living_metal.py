"""Living metal: the Vehicle is a creature during your turn."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility


def _abilities(_: v.Keyword) -> Abilities:
    return (v.Continuous("self", (v.AddTypes(("Artifact", "Creature")),), condition="your_turn"),)


LIVING_METAL = KeywordAbility(
    name="living metal",
    rule={"2026": "702.161"},
    abilities=_abilities,
)
