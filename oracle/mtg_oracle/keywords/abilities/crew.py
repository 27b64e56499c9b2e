"""Crew: tap creatures with enough power, and the Vehicle is a creature for the turn."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import CREATURES


def _abilities(keyword: v.Keyword) -> Abilities:
    crew = v.Choose(v.changed(CREATURES, but="self"), any_number=True, total_power=keyword.amount)
    animate = v.Apply("self", (v.AddTypes(("Artifact", "Creature")),))
    return (v.Activated((animate,), cost=v.Cost(tap_others=crew)),)


CREW = KeywordAbility(
    name="crew",
    rule={"2019": "702.121", "2026": "702.122"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
)
