"""Prototype: it can be cast with another mana cost, colour and size, which the permanent keeps (718)."""

import re

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AdditionalCost
from mtg_oracle.grammar.parsing.reading import Reading
from mtg_oracle.keywords.shorthand import cost_of
from mtg_oracle.state.objects import GameObject
from mtg_oracle.vocabulary.mana import parse_cost

_LINE = re.compile(r"Prototype ((?:\{\w+\})+) — (\d+)/(\d+)")


def _read(_: Reading, line: str) -> list[v.Ability] | None:
    if not (found := _LINE.fullmatch(line)):
        return None
    size = v.Continuous("self", (v.SetSize(int(found[2]), int(found[3])),))
    return [v.Keyword("prototype", v.Cost(found[1]), abilities=(size,))]


def _prototyped(spell: GameObject) -> None:
    """These are its copiable values, and no alternative cost (718.3b, 718.3c)."""
    for keyword in spell.base.abilities.keyword("prototype"):
        size = next(term for term in v.walk(keyword.abilities) if isinstance(term, v.SetSize))
        mana = cost_of(keyword).mana
        spell.base = spell.derived = spell.copiable = v.changed(
            spell.base,
            mana_cost=mana,
            mana_value=parse_cost(mana).value,
            colors=parse_cost(mana).colors,
            power=size.power,
            toughness=size.toughness,
        )


def _keeps_its_values(spell: GameObject, permanent: GameObject) -> None:
    permanent.base = spell.base


PROTOTYPE = KeywordAbility(
    name="prototype",
    rule={"2026": "702.160"},
    form=None,
    read_line=_read,
    casting=AdditionalCost(cost=v.Cost(), proposed=_prototyped),
    becoming_permanent=_keeps_its_values,
)
