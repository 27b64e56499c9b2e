"""Transfigure: pay and sacrifice it, as a sorcery, to fetch a creature of the same mana value."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import CREATURES, cost_of


def _abilities(keyword: v.Keyword) -> Abilities:
    alike = v.changed(CREATURES, bounds=(v.Bound("mana_value", "=", v.Stat("mana_value")),))
    effects = (v.Search(alike), v.Move("result", "battlefield"), v.Shuffle())
    return (v.Activated(effects, cost=v.changed(cost_of(keyword), sacrifice="self"), sorcery=True),)


TRANSFIGURE = KeywordAbility(
    name="transfigure",
    rule={"2014": "702.70", "2026": "702.71"},
    form="cost",
    abilities=_abilities,
)
