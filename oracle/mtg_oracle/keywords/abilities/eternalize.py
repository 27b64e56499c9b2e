"""Eternalize: exile it from your graveyard for a token copy that is a 4/4 black Zombie with no mana cost."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import from_the_graveyard

_ETERNAL = (v.SetColors(("black",)), v.SetSize(4, 4), v.NoManaCost(), v.AddTypes(("Zombie",)))


def _abilities(keyword: v.Keyword) -> Abilities:
    return (from_the_graveyard(keyword, v.CreateToken(copy_of="self", exceptions=_ETERNAL)),)


ETERNALIZE = KeywordAbility(
    name="eternalize",
    rule={"2019": "702.128", "2026": "702.129"},
    form="cost",
    abilities=_abilities,
)
