"""A keyword action is done as the rules say, and is then an event that a card can trigger on."""

import json

import pytest

from mtg_conformance.adapters.oracle import OracleAdapter
from support.stage import verdict_on

ENTERS = "When this creature enters, "
REWARD = "you gain 5 life."
TAKE = [{"may": True}]

# What a 1/1 does as it enters, what it watches for, the library, the choices, and what else is then so.
ROWS = {
    "a land explored goes to hand": (
        "it explores.", "a creature you control explores", ["Swamp"], [],
        {"objects": {"Swamp": {"zone": "hand"}, "Doer": {"pt": "1/1"}}},
    ),
    "a nonland explored may be buried": (
        "it explores.", "a creature you control explores", ["Shock"], TAKE,
        {"objects": {"Shock": {"zone": "graveyard"}, "Doer": {"pt": "2/2"}}},
    ),
    "an empty library is explored too": (
        "it explores.", "this creature explores", [], [], {"objects": {"Doer": {"pt": "2/2"}}},
    ),
    "conniving away a nonland": (
        "it connives.", "a creature you control connives", ["Shock"], [],
        {"objects": {"Shock": {"zone": "graveyard"}, "Doer": {"pt": "2/2"}}},
    ),
    "conniving away a land": (
        "it connives.", "a creature you control connives", ["Swamp"], [],
        {"objects": {"Swamp": {"zone": "graveyard"}, "Doer": {"pt": "1/1"}}},
    ),
    "monstrosity works once": (
        "monstrosity 2, then monstrosity 3.", "this creature becomes monstrous", [], [],
        {"objects": {"Doer": {"pt": "3/3"}}},
    ),
    "investigating for each": (
        "investigate for each land you control.", "you investigate", [], [],
        {"count": [{"name": "Clue", "is": 1}]},
    ),
    "surveilling an empty library": ("surveil 1.", "you surveil", [], [], {}),
    "scrying an empty library": ("scry 1.", "you scry", [], [], {}),
    "proliferating nothing": ("proliferate.", "you proliferate", [], [], {}),
    "a creature that fights itself fights once": (
        "it fights target creature.", "a creature you control fights", [], [],
        {"objects": {"Doer": {"zone": "graveyard"}}},
    ),
    "adapt needs no counters": (
        "adapt 2, then adapt 3.", None, [], [], {"objects": {"Doer": {"pt": "3/3"}}},
    ),
    "one Army takes each amassing": (
        "amass Orcs 2, then amass Zombies 1.", None, [], [],
        {"count": [{"name": "Orc Army", "pt": "3/3", "is": 1}, {"name": "Zombie Army", "is": 0}]},
    ),
    "populate copies a token": (
        "create a 2/2 green Wolf creature token, then populate.", None, [], [],
        {"count": [{"name": "Wolf", "is": 2}]},
    ),
}  # fmt: skip


@pytest.mark.parametrize("row", ROWS)
def test_an_action(row):
    deed, event, library, choices, expected = ROWS[row]
    text = ENTERS + deed + (f"\nWhenever {event}, {REWARD}" if event else "")
    case = {
        "id": "action",
        "cards": [{"name": "Doer", "cost": "{G}", "type": "Creature - Elf", "pt": "1/1", "text": text}],
        "players": {"alice": {"hand": ["Doer"], "battlefield": ["Forest"], "library": library}, "bob": {}},
        "script": [{"cast": "Doer"}, {"resolve": "all"} | ({"choices": choices} if choices else {})],
        "expect": expected | {"players": {"alice": {"life": 25 if event else 20}}},
    }
    result = verdict_on(json.dumps(case), OracleAdapter())
    assert result.passed, result.message
