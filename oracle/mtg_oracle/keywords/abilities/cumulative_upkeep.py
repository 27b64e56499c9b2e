"""Cumulative upkeep: each upkeep it ages, and is sacrificed unless a cost is paid for each age counter."""

import re

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.errors import NotSupported
from mtg_oracle.grammar.parsing.reading import Reading, need
from mtg_oracle.keywords.shorthand import SACRIFICE_IT, YOUR_UPKEEP, cost_of, when

_AGE = v.CountersOn("age")


def _for_each_age_counter(cost: v.Cost) -> v.Cost:
    """All of it is paid, or none (702.24a)."""
    chosen = {
        name: part
        for name in ("sacrifice", "discard", "exile")
        if isinstance(part := getattr(cost, name), v.Choose)
    }
    if v.changed(cost, **dict.fromkeys(chosen)) != v.Cost(cost.mana, life=cost.life):
        raise NotSupported("cumulative upkeep is known only for mana, life and giving up cards or permanents")
    more = {name: v.changed(part, count=v.Times(_AGE, part.count)) for name, part in chosen.items()}
    return v.changed(cost, times=_AGE, life=v.Times(_AGE, cost.life), **more)


def _abilities(keyword: v.Keyword) -> Abilities:
    pay = v.May(cost=_for_each_age_counter(cost_of(keyword)), otherwise=(SACRIFICE_IT,))
    return (when(YOUR_UPKEEP, v.PutCounters("age"), pay, condition="present"),)


def _read_either(_: Reading, name: str, one: str, other: str) -> list[v.Keyword]:
    """The choice is made for each age counter, as it is for so many hybrid symbols."""
    need(name.lower() == "cumulative upkeep" and re.fullmatch(r"(\{[WUBRG]\}){2}", one + other))
    return [v.Keyword("cumulative upkeep", v.Cost(f"{{{one[1]}/{other[1]}}}"))]


CUMULATIVE_UPKEEP = KeywordAbility(
    name="cumulative upkeep",
    rule={"2003": "502.13", "2014": "702.23", "2026": "702.24"},
    form="cost",
    granted_to=("permanent",),
    abilities=_abilities,
    wordings=(Wording("keyword_line", 'COST_KEYWORD SYMBOLS "or" SYMBOLS', _read_either),),
)
