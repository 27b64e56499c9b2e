"""What must hold of the oracle in any game, tried on the fuzzer's games."""

import json
from collections import Counter
from functools import cache

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.adapters.oracle.observing import everything
from mtg_conformance.cards import CardSource
from mtg_conformance.cases.board import Board
from mtg_conformance.engines import Engine
from mtg_conformance.fuzzing.divergence import statements
from mtg_conformance.fuzzing.fuzzer import Fuzzer, Settings
from mtg_conformance.fuzzing.improvising import checked
from mtg_conformance.playing import play
from mtg_conformance.protocol import Refused
from mtg_conformance.running.session import Session
from mtg_oracle.layers import system
from mtg_oracle.turn import state_based_actions

pytestmark = pytest.mark.slow

CARDS = CardSource(None)
seeded = settings(max_examples=100, derandomize=True, deadline=None, database=None)


@cache
def fuzzer():
    return Fuzzer(Settings(Engine(), seed=1), Session(Engine()))


@cache
def game_numbered(number):
    return checked(fuzzer().game(number).draft, CARDS)


games = st.integers(0, 149).map(game_numbered).filter(bool)


class Inspected(OracleAdapter):
    """Lets a test look at the game after each call."""

    def __init__(self, inspect):
        super().__init__()
        self.inspect = inspect

    def act(self, action, ask):
        before = self.afresh()
        outcome = super().act(action, ask)
        self.inspect(self, before, outcome)
        return outcome

    def afresh(self):
        system.derive(self.game)
        return self._observer.observe()


def holds(game, inspect):
    assert play(game.case, Inspected(inspect)).stop is None


@seeded
@given(games)
def test_each_card_is_in_exactly_one_zone(game):
    cards = [each["id"] for each in game.case.position["objects"] if not each["token"]]

    def inspect(oracle, before, outcome):
        found = Counter(each.id for each in everything(oracle.game) if each.piece.nature == "card")
        assert found == Counter(cards)

    holds(game, inspect)


@seeded
@given(games)
def test_no_state_based_action_is_pending_at_any_priority(game):
    def inspect(oracle, before, outcome):
        if oracle.game.result == "ongoing":
            oracle.afresh()
            assert [each.name for find in state_based_actions.CHECKS for each in find(oracle.game)] == []

    holds(game, inspect)


@seeded
@given(games)
def test_a_refused_action_changes_nothing(game):
    def inspect(oracle, before, outcome):
        assert not isinstance(outcome, Refused) or oracle.afresh() == before

    holds(game, inspect)


@seeded
@given(games)
def test_what_is_cached_is_what_the_layers_give_afresh(game):
    def inspect(oracle, before, outcome):
        assert isinstance(outcome, Refused) or oracle.afresh()["objects"] == outcome["objects"]

    holds(game, inspect)


def ending(game):
    board = Board(game.case.position, game.case.labels, game.case.unnamed)
    for played in game.transcript.steps:
        for exchange in filter(lambda each: each.observation, played.exchanges):
            board.see(exchange.observation)
    return statements(board)


def renamed(value):
    return json.loads(json.dumps(value).replace("alice", "zoe").replace("bob", "adam"))


@seeded
@given(games)
def test_renaming_the_players_changes_nothing(game):
    assert ending(checked(renamed(game.draft), CARDS)) == renamed(ending(game))


@seeded
@given(games)
def test_the_order_of_the_list_of_permanents_changes_nothing(game):
    assume("nth" not in repr(game.draft))  # which goes by that order
    players = {
        name: each | {"battlefield": each["battlefield"][::-1]}
        for name, each in game.draft["players"].items()
    }
    assert ending(checked(game.draft | {"players": players}, CARDS)) == ending(game)
