"""Play a position with invented cards, written as text, on the oracle."""

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cases import case_from_mapping
from support.library import not_passing, result_of

CAST = {"cast": "Probe"}
RESOLVE = {"resolve": "all"}


def card(text, type="Instant", name="Probe", cost="{0}", pt="1/1"):
    return {"name": name, "type": type, "cost": cost, "text": text} | (
        {"pt": pt} if "Creature" in type else {}
    )


def plays(cards, players, script, lives=(), **expect):
    """Holds if every step goes as scripted, and the lives, in turn order, and the rest are as expected."""
    players = {"alice": {}, "bob": {}} | players
    totals = {name: {"life": life} for name, life in zip(players, lives, strict=False)}
    expect = {"others": "any"} | ({"players": totals} if totals else {}) | expect
    case = case_from_mapping({"cards": cards, "players": players, "script": script, "expect": expect})
    failures = not_passing([result_of(case, OracleAdapter())])
    assert not failures, failures
