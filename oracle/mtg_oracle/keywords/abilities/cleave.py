"""Cleave: for another cost, the spell loses the words in square brackets."""

import re
from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.grammar.lines import abilities, faces
from mtg_oracle.grammar.parsing.reading import need


def _complete_face(face: v.Face, lines: Sequence[str], found: list[v.Ability]) -> list[v.Ability]:
    need(all(abilities.is_instruction(line) for line in lines if "[" in line))
    text = [re.sub(r" ?\[[^][]*\]", "", line) for line in lines if abilities.is_instruction(line)]
    return found + [
        v.changed(each, with_cost="cleave") for each in faces.read_lines(face, list(filter(None, text)))
    ]


CLEAVE = KeywordAbility(
    name="cleave",
    rule={"2026": "702.148"},
    form="cost with X",
    complete_face=_complete_face,
    casting=AlternativeCost(),
)
