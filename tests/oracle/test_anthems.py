"""Adding anthems up gives what applying them one by one gives."""

import random

import pytest

from mtg_conformance import open_engine, play
from mtg_conformance.cases import case_from_mapping
from mtg_oracle.layers import anthems

CARDS = (
    *("Glorious Anthem", "Crusade", "Bad Moon", "Favorable Winds", "Castle", "Goblin King", "Goblin Piker"),
    *("Elvish Archdruid", "Llanowar Elves", "Black Knight", "Air Elemental", "Glory Seeker", "Kird Ape"),
    *("Elesh Norn, Grand Cenobite", "Humility", "Forest"),
)


def sizes(seed, edition):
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
    return [(each["power"], each["toughness"]) for each in transcript.placed["objects"]]


@pytest.mark.parametrize("edition", ["2003", "2014", "2026"])
def test_anthems_added_up_give_the_same_sizes(edition, monkeypatch):
    added = []
    apply = anthems._apply
    monkeypatch.setattr(anthems, "_apply", lambda *arguments: added.append(apply(*arguments)))
    together = [sizes(seed, edition) for seed in range(25)]
    assert added
    monkeypatch.setattr(anthems, "in_any_order", lambda *_: False)
    assert together == [sizes(seed, edition) for seed in range(25)]
