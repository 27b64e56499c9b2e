"""The oracle passes the library, whichever way it settles what the format leaves open."""

import random
from collections import Counter

import pytest

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cases import case_from_mapping
from mtg_oracle.stack import mana_payment
from mtg_oracle.state.game import Game
from support.library import TOPICS, cases_on, not_passing, result_of, sample_then_all

TRIES = 8
NEWEST, OLDER = slice(-1, None), slice(-1)


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.parametrize(
    "part", [NEWEST, pytest.param(OLDER, marks=pytest.mark.slow)], ids=["newest", "older"]
)
def test_every_case_passes_in_every_edition_of_its_range(topic, part):
    oracle = OracleAdapter()
    results = (
        result_of(case, oracle, edition) for case in cases_on(topic) for edition in case.editions[part]
    )
    assert not_passing(results) == []


def failures_with_luck(cases, luck):
    """Plays each case once, and again and again if that drew on `luck`."""
    oracle, failures = OracleAdapter(), []
    for case in cases:
        for seed in range(TRIES):
            luck.seed(seed)
            untouched = luck.getstate()
            found = not_passing([result_of(case, oracle)])
            failures += found
            if found or luck.getstate() == untouched:
                break
    return failures


@pytest.fixture
def careless_payment(monkeypatch):
    """Any lands may be tapped for a cost, and any of the pool's mana spent, whatever is needed later."""
    luck, plan = random.Random(), mana_payment.plan

    def careless_plan(game, player, *cost):
        kinds = {each.name for each in game.battlefield if each.controller is player and each.is_a("Land")}
        if len(kinds) + len(player.pool) < 2:
            return plan(game, player, *cost)
        with monkeypatch.context() as patch:
            patch.setattr(mana_payment, "reluctance", lambda *_: luck.random())
            patch.setattr(mana_payment, "wanted_later", lambda *_: Counter(luck.choices("WUBRGC", k=30)))
            return plan(game, player, *cost)

    monkeypatch.setattr(mana_payment, "plan", careless_plan)
    return luck


@pytest.fixture
def real_shuffles(monkeypatch):
    luck = random.Random()
    monkeypatch.setattr(Game, "shuffle", lambda _, cards: luck.shuffle(cards))
    return luck


@sample_then_all
def test_no_outcome_depends_on_how_mana_is_paid(careless_payment, cases):
    assert failures_with_luck(cases(), careless_payment) == []


@sample_then_all
def test_no_outcome_depends_on_a_shuffle(real_shuffles, cases):
    assert failures_with_luck(cases(), real_shuffles) == []


def test_a_case_that_counts_on_a_land_being_spared_is_found(careless_payment):
    alice = {"battlefield": ["2 Forest", "Mountain"], "hand": ["Grizzly Bears", "Shock"]}
    script = [{"cast": "Grizzly Bears"}, {"cast": "Shock", "targets": ["bob"]}]
    case = case_from_mapping(
        {"players": {"alice": alice, "bob": {}}, "script": script}, need_expectation=False
    )
    (failure,) = failures_with_luck([case], careless_payment)
    assert "cast: Shock" in failure
