"""The command, as an engine's author calls it."""

import json
import shlex
import sys

import pytest
from click.testing import CliRunner

from mtg_conformance.cli import main

WRONG = ("--engine", "support.slips:WrongBolt")
FINDING = "audit.lightning-bolt.spell"


@pytest.fixture
def call(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(main, list(words), catch_exceptions=False)


def results(path):
    return {each["id"]: each for each in json.loads(path.read_text())["results"]}


def test_a_finding_is_reported_and_written_as_a_case(call, tmp_path):
    reports = ("--json", "r.json", "--junit", "r.xml", "--html", "r.html")
    done = call("audit", "lightning bolt", "Shock", *WRONG, "--out", "found", *reports)
    assert done.exit_code == 1 and "1 card found wrong" in done.output and "oracle-derived" in done.output
    stored = results(tmp_path / "r.json")
    assert {each["card"] for each in stored.values()} == {"Lightning Bolt", "Shock"}
    assert [
        (each["id"], each["expected"], each["actual"]) for each in stored.values() if "reason" in each
    ] == [(FINDING, 3, 2)]
    assert [each.name for each in (tmp_path / "found").iterdir()] == [f"{FINDING}.yaml"]
    assert call("run", "found").exit_code == 0
    assert 'classname="mtg-conformance.Shock"' in (tmp_path / "r.xml").read_text()
    assert FINDING in (tmp_path / "r.html").read_text()


def test_known_failures_hold_until_the_card_is_mended(call):
    known = ("--known-failures", "known.yaml")
    assert call("audit", "Lightning Bolt", *WRONG, *known, "--update-known-failures").exit_code == 0
    assert call("audit", "Shock", *known).exit_code == 0
    assert call("run", "-k", "flying", "--edition", "2026", *known).exit_code == 0
    mended = call("audit", "Lightning Bolt", *known)
    assert mended.exit_code == 1 and f"UNEXPECTED-PASS {FINDING} " in mended.output


def test_an_ability_is_tried_beyond_a_known_finding(call, tmp_path):
    def verdicts(*words):
        call("audit", "Doom Blade", "--engine", "support.slips:WiderBlade", "--json", "r.json", *words)
        found = results(tmp_path / "r.json").items()
        return {id.rpartition(".")[2]: it["verdict"] for id, it in found if it["verdict"] != "pass"}

    assert verdicts() == {"target-not-creature": "fail"}
    entry = {"audit.doom-blade.spell.target-not-creature": {"fail": [2026]}}
    (tmp_path / "known.yaml").write_text(json.dumps({"format": 1, "cases": entry}))
    known = ("--known-failures", "known.yaml", "--edition", "2026")
    assert verdicts(*known) == {"target-not-creature": "known-failure", "target-black": "fail"}


def test_one_update_lists_all_that_the_next_audit_finds(call):
    words = ("audit", "Doom Blade", "--engine", "support.slips:WiderBlade", "--known-failures", "known.yaml")
    assert "lists 2 cases" in call(*words, "--update-known-failures").output
    assert call(*words).exit_code == 0


def test_shards_merge_into_the_whole(call, tmp_path):
    (tmp_path / "deck.txt").write_text("4 Shock\n4 Hill Giant\n20 Mountain\n2 Plains\n")
    for number, shard in enumerate(("1/1", "1/2", "2/2")):
        assert (
            call("audit", "--have", "deck.txt", "--shard", shard, "--json", f"{number}.json").exit_code == 0
        )
    assert call("merge", "1.json", "2.json", "--json", "merged.json").exit_code == 0
    assert list(results(tmp_path / "merged.json")) == list(results(tmp_path / "0.json"))


def test_a_misspelled_name_is_bad_input(call):
    done = call("audit", "Lightnig Bolt")
    assert done.exit_code == 2 and "did you mean 'Lightning Bolt'" in done.output


def test_a_listed_card_that_nobody_knows_is_untested(call, tmp_path):
    (tmp_path / "cards.txt").write_text("Forest\nPlains\nGrand Doodle\n")
    done = call("audit", "--have", "cards.txt")
    assert done.exit_code == 0 and "UNSUPPORTED audit.grand-doodle.untested" in done.output


def test_a_users_file_in_the_folder_is_not_replaced(call, tmp_path):
    (tmp_path / f"{FINDING}.yaml").write_text("mine")
    assert call("audit", "Lightning Bolt", *WRONG, "--out", ".").exit_code == 2
    assert (tmp_path / f"{FINDING}.yaml").read_text() == "mine"


@pytest.mark.slow
def test_it_is_silent_on_the_oracle_over_the_wire(call, tmp_path):
    serve = shlex.join([sys.executable, "-m", "mtg_conformance", "serve"])
    assert (
        call("audit", "--command", serve, "--shard", "1/12", "--jobs", "2", "--json", "r.json").exit_code == 0
    )
    others = [each for each in results(tmp_path / "r.json").values() if each["verdict"] != "pass"]
    assert [each for each in others if each["verdict"] != "unsupported" or "broke" in each["message"]] == []


def test_without_lands_only_a_permanent_card_is_placed(call, tmp_path):
    (tmp_path / "have.txt").write_text("Fire // Ice\nShock\nGrizzly Bears\n")
    call("audit", "--have", "have.txt", "--json", "r.json")
    played = [id for id, each in results(tmp_path / "r.json").items() if each["verdict"] != "unsupported"]
    assert played == ["audit.grizzly-bears.printed"]
