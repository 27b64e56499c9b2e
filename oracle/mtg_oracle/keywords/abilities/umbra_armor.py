"""Umbra armor: the Aura is destroyed in place of what it enchants."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility


def _abilities(_: v.Keyword) -> Abilities:
    instead = (v.SetStatus("undamaged", "subject"), v.Destroy("self"))
    return (v.Replace(v.On("destroyed", "host"), effects=instead),)


UMBRA_ARMOR = KeywordAbility(
    name="umbra armor",
    rule={"2014": "702.88", "2026": "702.89"},
    granted_to=("permanent",),
    abilities=_abilities,
)
