"""The oracle passes the library, whichever way it settles what the format leaves open."""

import random
from collections import Counter

import pytest

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_oracle import mana_payment
from mtg_oracle.game import Game
from support.library import TOPICS, cases_on, library, not_passing, result_of


@pytest.mark.parametrize("topic", TOPICS)
def test_every_case_passes_in_every_edition_of_its_range(topic):
    oracle = OracleAdapter()
    results = (result_of(case, oracle, edition) for case in cases_on(topic) for edition in case.editions)
    assert not_passing(results) == []


def failures_with_luck(luck, tries):
    """Plays each case once, and again and again if that drew on `luck`."""
    oracle, failures = OracleAdapter(), []
    for case in library():
        for seed in range(tries):
            luck.seed(seed)
            untouched = luck.getstate()
            found = not_passing([result_of(case, oracle)])
            failures += found
            if found or luck.getstate() == untouched:
                break
    return failures


def test_no_outcome_depends_on_how_mana_is_paid(monkeypatch):
    """Any lands may be tapped for a cost, and any of the pool's mana spent, whatever is needed later."""
    luck, plan = random.Random(), mana_payment.plan

    def careless_plan(game, player, *cost):
        kinds = {each.name for each in game.battlefield if each.controller is player and each.is_a("Land")}
        if len(kinds) + len(player.pool) < 2:
            return plan(game, player, *cost)
        with monkeypatch.context() as patch:
            patch.setattr(mana_payment, "_reluctance", lambda *_: luck.random())
            patch.setattr(mana_payment, "_wanted_later", lambda *_: Counter(luck.choices("WUBRGC", k=30)))
            return plan(game, player, *cost)

    monkeypatch.setattr(mana_payment, "plan", careless_plan)
    assert failures_with_luck(luck, tries=8) == []


def test_no_outcome_depends_on_a_shuffle(monkeypatch):
    luck = random.Random()
    monkeypatch.setattr(Game, "shuffle", lambda _, cards: luck.shuffle(cards))
    assert failures_with_luck(luck, tries=20) == []
