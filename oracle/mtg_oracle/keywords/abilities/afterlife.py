"""Afterlife: when it dies, it leaves flying Spirits."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import DIES, when

_SPIRIT = v.Face("Spirit", "Creature - Spirit", pt="1/1", colors=("white", "black"), keywords=("flying",))


def _abilities(keyword: v.Keyword) -> Abilities:
    return (when(DIES, v.CreateToken(_SPIRIT, amount=keyword.amount)),)


AFTERLIFE = KeywordAbility(
    name="afterlife",
    rule={"2019": "702.134", "2026": "702.135"},
    makes_tokens=True,
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
)
