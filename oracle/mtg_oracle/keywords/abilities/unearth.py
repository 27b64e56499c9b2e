"""Unearth: it returns from the graveyard for one turn, with haste, and is then exiled."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import END_STEP, GAINS_HASTE, cost_of, when


def _abilities(keyword: v.Keyword) -> Abilities:
    effects = (
        v.Move("self", "battlefield"),
        v.Remember("result"),
        v.Apply("remembered", (GAINS_HASTE,), "forever"),
        v.Delay(when(END_STEP, v.Move("remembered", "exile"))),
        v.Impose(v.Replace(v.On("moves", "remembered", origin="battlefield"), to="exile"), "forever"),
    )
    return (v.Activated(effects, cost=cost_of(keyword), zone="graveyard", sorcery=True),)


UNEARTH = KeywordAbility(
    name="unearth",
    rule={"2014": "702.83", "2026": "702.84"},
    form="cost",
    abilities=_abilities,
)
