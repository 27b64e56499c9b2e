"""Plays for much played cards of the pool whose text is unusual. Most of their files are model-written.

An entry of `written_cards/` is headed by its card, and has the players, the `script`, and what is expected:
`lives` in turn order, the `zones` of objects, and any key of a case's `expect`.
"""

from pathlib import Path

import pytest
import yaml

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cases import case_from_mapping
from support.library import not_passing, result_of

_PLAYS = {
    title: play
    for path in sorted(Path(__file__).with_name("written_cards").glob("*.yaml"))
    for title, play in yaml.load(path.read_text("utf-8"), yaml.CSafeLoader).items()
}


@pytest.mark.parametrize("title", _PLAYS)
def test_a_written_card_in_play(title):
    play = dict(_PLAYS[title])
    players = {name: play.pop(name) for name in ("alice", "bob", "carol") if name in play}
    zones = {name: {"zone": zone} for name, zone in play.pop("zones", {}).items()}
    objects = zones | play.pop("objects", {})
    lives = {
        name: {"life": life} for name, life in zip(("alice", "bob"), play.pop("lives", ()), strict=False)
    }
    case = {key: play.pop(key) for key in ("cards", "script", "variant", "start") if key in play}
    case["players"] = {"alice": {}, "bob": {}} | players
    case["expect"] = {"others": "any", "objects": objects, "players": lives} | play
    failures = not_passing([result_of(case_from_mapping(case), OracleAdapter())])
    assert not failures, failures
