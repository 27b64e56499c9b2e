"""Ninjutsu: from hand, it takes the place of an unblocked attacker."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import YOUR_CREATURES, cost_of


def _abilities(keyword: v.Keyword) -> Abilities:
    unblocked = v.Choose(v.changed(YOUR_CREATURES, all=("Creature", "unblocked")))
    enter = v.Move("self", "battlefield", tapped=True, attacking=True, attacking_like="paid")
    return (v.Activated((enter,), cost=v.changed(cost_of(keyword), bounce=unblocked), zone="hand"),)


NINJUTSU = KeywordAbility(
    name="ninjutsu",
    rule={"2014": "702.48", "2026": "702.49"},
    form="cost",
    abilities=_abilities,
)
