"""Transmute: pay and discard it, as a sorcery, to search for a card of the same mana value."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import cost_of


def _abilities(keyword: v.Keyword) -> Abilities:
    alike = v.Filter(bounds=(v.Bound("mana_value", "=", v.Stat("mana_value")),))
    effects = (v.Search(alike), v.Move("result", "hand"), v.Shuffle())
    return (
        v.Activated(effects, cost=v.changed(cost_of(keyword), discard="self"), zone="hand", sorcery=True),
    )


TRANSMUTE = KeywordAbility(
    name="transmute",
    rule={"2014": "702.52", "2026": "702.53"},
    form="cost",
    abilities=_abilities,
)
