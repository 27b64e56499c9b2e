"""Overload: for another cost, the spell says "each" in place of "target"."""

import re
from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.grammar.lines import abilities, faces


def _complete_face(face: v.Face, lines: Sequence[str], found: list[v.Ability]) -> list[v.Ability]:
    text = [re.sub(r"\b[Tt]arget\b", "each", line) for line in lines if abilities.is_instruction(line)]
    return found + [v.changed(each, with_cost="overload") for each in faces.read_lines(face, text)]


OVERLOAD = KeywordAbility(
    name="overload",
    rule={"2014": "702.95", "2026": "702.96"},
    form="cost",
    complete_face=_complete_face,
    casting=AlternativeCost(),
)
