"""Abilities that take some setting up are seen at work, in scenarios that the oracle itself passes."""

import json

import pytest

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cards import CardSource
from support.slips import audits

CARDS = {
    "levels": "Wizard Class",
    "mutating": "Gemrazer",
    "named modes": "Citadel Siege",
    "one of two costs": "Feed the Cycle",
    "mana spent": "Tin Street Hooligan",
    "the city's blessing": "Snubhorn Sentry",
    "outside the game": "Burning Wish",
    "a granted flashback": "Snapcaster Mage",
    "nightbound": "Tavern Ruffian // Tavern Smasher",
}


@pytest.fixture(scope="module")
def done():
    return dict(zip(CARDS, audits(OracleAdapter, *CARDS.values()), strict=True))


@pytest.mark.slow
@pytest.mark.parametrize("mechanic", CARDS)
def test_each_ability_is_tested(done, mechanic):
    audit = done[mechanic]
    assert [(each.id, each.message) for each in audit.results if not each.passed] == []
    assert audit.tested == audit.abilities > 0


def test_a_token_is_called_by_the_name_that_it_had_before_it_transformed(tmp_path):
    card = {"name": "Brood", "manaCost": "{G}", "type": "Sorcery", "types": ["Sorcery"]}
    (path := tmp_path / "cards.json").write_text(json.dumps([card | {"text": "Incubate 2."}]))
    (audit,) = audits(OracleAdapter, "Brood", cards=CardSource(path))
    assert {each.verdict for each in audit.results} == {"pass"}
