"""Applying independent effects together gives what applying them one by one gives."""

import random

import pytest

from mtg_conformance import open_engine, play
from mtg_conformance.cases import case_from_mapping
from mtg_oracle.layers import dependency

CARDS = (
    *("Glorious Anthem", "Crusade", "Bad Moon", "Favorable Winds", "Castle", "Goblin King", "Goblin Piker"),
    *("Elvish Archdruid", "Llanowar Elves", "Black Knight", "Air Elemental", "Glory Seeker", "Kird Ape"),
    *("Elesh Norn, Grand Cenobite", "Humility", "Forest", "Opalescence", "Maro", "Levitation"),
)


def board(seed, edition):
    chance = random.Random(seed)
    players = {
        name: {
            "battlefield": [
                {"card": card, "tapped": chance.random() < 0.3, "counters": {"+1/+1": chance.randrange(2)}}
                for card in chance.choices(CARDS, k=12)
            ]
        }
        for name in ("alice", "bob")
    }
    transcript = play(case_from_mapping({"players": players}, need_expectation=False), open_engine(), edition)
    return transcript.placed["objects"]


@pytest.mark.parametrize("edition", ["2003", "2014", "2026"])
def test_effects_applied_together_give_the_same_board(edition, monkeypatch):
    runs = []
    real = dependency.independent_run
    monkeypatch.setattr(dependency, "independent_run", lambda *given: runs.append(real(*given)) or runs[-1])
    together = [board(seed, edition) for seed in range(25)]
    assert max(map(len, runs)) > 3
    monkeypatch.setattr(dependency, "independent_run", lambda *_: [])
    assert together == [board(seed, edition) for seed in range(25)]
