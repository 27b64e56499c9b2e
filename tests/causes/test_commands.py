"""What the commands say of causes."""

import shlex

import pytest
import yaml
from junitparser import JUnitXml

ENGINES = """
from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.protocol import Unsupported
from support.wrong_engines import WRONG_ENGINES

KeepsPriority = WRONG_ENGINES["controller-gets-priority-after-resolution"]


class Generous(OracleAdapter):
    def act(self, action, ask):
        self.game.players[1].life += action["kind"] == "cast"
        return super().act(action, ask)


class Lacking(OracleAdapter):
    lacks = {"Shock", "Lightning Bolt"}

    def describe(self):
        return {key: value for key, value in super().describe().items() if key != "cards"}

    def place(self, position):
        for name in self.lacks & {each["card"]["name"] for each in position["objects"]}:
            raise Unsupported(f"no {name}", name)
        return super().place(position)


class LackingMore(Lacking):
    lacks = Lacking.lacks | {"Incinerate"}
"""
CASE = """\
id: {id}
title: Bob casts a spell in the turn of Alice
editions: {{from: 2026, until: 2026}}
players:
  alice: {{}}
  bob: {{battlefield: [2 Mountain], hand: {hand}}}
script:
  - {{cast: {spell}, targets: [alice]}}
  - resolve: top
expect: {{priority: alice, players: {{alice: {{life: {life}}}, bob: {{life: 20}}}}}}
"""
KEEPS = ("--engine", "engines:KeepsPriority")
KNOWN = ("--known-failures", "known.yaml")
UPDATE = (*KNOWN, "--update-known-failures")


@pytest.fixture(autouse=True)
def cases(project):
    project.write("engines.py", ENGINES)
    for id, hand, life in (
        ("big", ["Shock", "Lightning Bolt"], 18),
        ("small", ["Shock"], 18),
        ("other", ["Incinerate"], 17),
    ):
        project.write(f"cases/{id}.yaml", CASE.format(id=id, hand=hand, spell=hand[0], life=life))


def test_a_run_leads_with_the_cause_and_its_command_shows_both_games(project):
    done = project.call("run", "cases", *KEEPS, "--json", "report.json", "--junit", "junit.xml")
    heading = "3 cases: the engine gives the wrong player priority after a resolution [117.3b]"
    assert done.stdout.splitlines()[:3] == ["1 cause of failure, the largest first:", "", heading]
    (cause,) = project.report()["causes"]
    assert {each["cause"] for each in project.report()["results"]} == {cause["id"]}
    assert cause["cases"][0] == "small"
    (suite,) = JUnitXml.fromfile(str(project.folder / "junit.xml"))
    assert any(each.value.startswith(heading) for each in suite.properties())

    told = project.call(*shlex.split(cause["command"])[1:]).stdout
    assert "Shock deals 2 damage to alice" in told
    assert "The games part at step 2 (resolve: top), on `pass` by alice: priority is bob, not alice." in told


def test_explain_says_when_an_engine_agrees(project):
    done = project.call("explain", "cases/other.yaml", "--engine", "engines:Lacking")
    assert done.stdout.endswith("oracle agrees with the case.\n")


def test_a_known_case_that_fails_for_another_cause_is_flagged(project):
    assert project.call("run", "cases", *KEEPS, *UPDATE).returncode == 0
    done = project.call("run", "cases", "--engine", "engines:Generous", *KNOWN)
    assert done.returncode == 1
    assert "lists it for another cause, priority-after-resolving" in done.stdout


def test_an_entry_without_a_cause_stands_for_any(project):
    project.write("known.yaml", "format: 1\ncases:\n  small: {fail: [2026]}\n")
    assert project.call("run", "cases/small.yaml", "--engine", "engines:Generous", *KNOWN).returncode == 0


def test_what_an_engine_lacks_stands_for_its_unsupported_cases(project):
    done = project.call("run", "cases", "--engine", "engines:Lacking", *UPDATE)
    assert "Shock: 1 case (and 1 in which more is lacking)" in done.stdout
    assert "Cases that lack only cards: 2" in done.stdout
    known = yaml.safe_load(project.read("known.yaml"))
    assert (known["lacks"], known.get("cases") or {}) == (["Lightning Bolt", "Shock"], {})
    assert project.call("run", "cases", "--engine", "engines:Lacking", *KNOWN).returncode == 0

    lost = project.call("run", "cases", "--engine", "engines:LackingMore", *KNOWN)
    assert (lost.returncode, "UNSUPPORTED other" in lost.stdout) == (1, True)
    gained = project.call("run", "cases", *KNOWN)
    assert (gained.returncode, "says that the engine lacks Shock" in gained.stdout) == (1, True)
    assert project.call("run", "cases", *UPDATE).returncode == 0
    assert "lacks" not in yaml.safe_load(project.read("known.yaml"))


def test_what_is_lacking_may_be_typed_in_any_letter_case(project):
    project.write("known.yaml", "lacks: [shock]\n")
    assert project.call("run", "cases", "--engine", "engines:Lacking", *KNOWN).returncode == 0
    assert "says that the engine lacks Shock" in project.call("run", "cases", *KNOWN).stdout


@pytest.mark.slow
def test_fuzz_looks_past_a_known_cause(project):
    fuzz = ("fuzz", *KEEPS, "--count", "20", "--edition", "2026", "--shrink", "2")
    assert "the engine gives the wrong player priority after a resolution" in project.call(*fuzz).stdout
    project.call("run", "cases", *KEEPS, *UPDATE)
    done = project.call(*fuzz, *KNOWN, "--out", "new")
    assert " known, " in done.stdout
    assert "wrong player priority after a resolution" not in done.stdout
