"""Embalm: exile it from your graveyard for a token copy that is a white Zombie with no mana cost."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import from_the_graveyard
from mtg_oracle.keywords.wordings import granted_for_its_mana_cost

_MUMMY = (v.SetColors(("white",)), v.NoManaCost(), v.AddTypes(("Zombie",)))


def _abilities(keyword: v.Keyword) -> Abilities:
    return (from_the_graveyard(keyword, v.CreateToken(copy_of="self", exceptions=_MUMMY)),)


EMBALM = KeywordAbility(
    name="embalm",
    rule={"2019": "702.127", "2026": "702.128"},
    form="cost",
    abilities=_abilities,
    wordings=granted_for_its_mana_cost("embalm"),
)
