"""Scavenge: exile it from your graveyard to give a creature its power in +1/+1 counters."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import CREATURES, from_the_graveyard
from mtg_oracle.keywords.wordings import granted_for_its_mana_cost


def _abilities(keyword: v.Keyword) -> Abilities:
    grow = v.PutCounters("+1/+1", v.Stat("power"), v.Target())
    return (v.changed(from_the_graveyard(keyword, grow), targets=(v.Slot(CREATURES),)),)


SCAVENGE = KeywordAbility(
    name="scavenge",
    rule={"2014": "702.96", "2026": "702.97"},
    form="cost",
    abilities=_abilities,
    wordings=granted_for_its_mana_cost("scavenge"),
)
