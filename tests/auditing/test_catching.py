"""Each kind of slip in a card's script is found, in a scenario that says what was tried."""

import pytest

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cases import case_from_mapping
from mtg_conformance.judging import judge
from mtg_conformance.playing import play
from support.slips import POOL, audits, failures, reworded, with_cards

SLIPS = {
    "doom-blade.spell.target-black": ("Doom Blade", "Destroy target creature."),
    "smother.spell.target-mana-value-4": ("Smother", "Destroy target creature with mana value 4 or less."),
    "soul-warden.triggered": ("Soul Warden", "Whenever a creature enters, you gain 1 life."),
    "glorious-anthem.static": ("Glorious Anthem", "Creatures get +1/+1."),
    "giant-growth.spell": ("Giant Growth", "Target creature gets +3/+3 until your next turn."),
    "rootwalla.activated.once-more": ("Rootwalla", "{1}{G}: This creature gets +2/+2 until end of turn."),
    "ajanis-mantra.triggered.declined": (
        "Ajani's Mantra",
        "At the beginning of your upkeep, you gain 1 life.",
    ),
    "nyx-fleece-ram.triggered": ("Nyx-Fleece Ram", "At the beginning of each upkeep, you gain 1 life."),
    "venerable-monk.triggered": ("Venerable Monk", "When this creature enters, you may gain 2 life."),
    "kird-ape.static": ("Kird Ape", "This creature gets +1/+2 as long as you control a Swamp."),
    "wind-drake.printed": ("Wind Drake", "Reach"),
    "pacifism.static-2": ("Pacifism", "Enchant creature\nEnchanted creature can't attack."),
}


@pytest.fixture(scope="module")
def found():
    engine = with_cards(*(reworded(*each) for each in SLIPS.values()))
    return engine, dict(zip(SLIPS, audits(engine, *(name for name, _ in SLIPS.values())), strict=True))


@pytest.mark.parametrize("scenario", SLIPS)
def test_the_slip_is_found_and_nothing_else_is_blamed(found, scenario):
    audit = found[1][scenario]
    assert failures(audit.results) == [f"audit.{scenario}"]
    assert {each.card for each in audit.aside} <= {name for name, _ in SLIPS.values()}


@pytest.mark.parametrize("scenario", SLIPS)
def test_a_finding_is_a_short_case_that_only_the_wrong_engine_fails(found, scenario):
    engine, summary = found[0], found[1][scenario].cases[f"audit.{scenario}"]
    case = case_from_mapping(summary.definition, POOL)
    assert [judge(case, play(case, each())).verdict for each in (OracleAdapter, engine)] == ["pass", "fail"]
    assert (
        len(case.steps) <= 9 and "oracle-derived" in case.tags and case.title.startswith(SLIPS[scenario][0])
    )
