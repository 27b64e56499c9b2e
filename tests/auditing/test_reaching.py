"""Abilities that take some setting up are seen at work, in scenarios that the oracle itself passes."""

import pytest

from mtg_conformance.adapters.oracle import OracleAdapter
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
    "a token that transforms": "Eyes of Gitaxias",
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
