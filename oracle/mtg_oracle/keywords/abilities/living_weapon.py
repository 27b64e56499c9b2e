"""Living weapon: the Equipment comes with a Germ to carry it."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.keywords.shorthand import carried_by

_GERM = v.Face("Phyrexian Germ", "Creature - Phyrexian Germ", pt="0/0", colors=("black",))

LIVING_WEAPON = KeywordAbility(
    name="living weapon",
    rule={"2014": "702.91", "2026": "702.92"},
    makes_tokens=True,
    granted_to=("permanent",),
    abilities=lambda _: carried_by(_GERM),
)
