"""For Mirrodin: the Equipment comes with a Rebel to carry it."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.keywords.shorthand import carried_by

_REBEL = v.Face("Rebel", "Creature - Rebel", pt="2/2", colors=("red",))

FOR_MIRRODIN = KeywordAbility(
    name="for mirrodin",
    rule={"2026": "702.163"},
    makes_tokens=True,
    abilities=lambda _: carried_by(_REBEL),
)
