"""What refers to a choice that was never made does nothing (607.5a)."""

import pytest

from mtg_conformance.adapters.oracle import OracleAdapter
from support.stage import verdict_on


@pytest.mark.parametrize(
    "text",
    [
        "choose a creature type.\\nThis creature is the chosen type in addition to its other types.",
        "choose a creature type.\\nThis creature is the chosen type.",
        "choose a color.\\nThis creature is the chosen color.",
    ],
)
def test_a_placed_permanent_has_chosen_nothing(text):
    case = f"""
cards: [{{name: Mime, cost: "{{G}}", type: Creature - Elf, pt: 1/1, text: "As this creature enters, {text}"}}]
players: {{alice: {{battlefield: [Mime]}}, bob: {{}}}}
expect: {{objects: {{Mime: {{subtypes: [Elf], colors: [green]}}}}}}
"""
    assert verdict_on(case, OracleAdapter()).passed
