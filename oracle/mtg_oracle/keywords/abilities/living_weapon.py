"""Living weapon: the Equipment comes with a Germ to carry it."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import ENTERS, when

_GERM = v.Face("Phyrexian Germ", "Creature - Phyrexian Germ", pt="0/0", colors=("black",))


def _abilities(_: v.Keyword) -> Abilities:
    return (when(ENTERS, v.CreateToken(_GERM), v.Attach("result")),)


LIVING_WEAPON = KeywordAbility(
    name="living weapon",
    rule={"2014": "702.91", "2026": "702.92"},
    granted_to=("permanent",),
    abilities=_abilities,
)
