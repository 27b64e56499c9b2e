"""`run --substitute`, `plan` and `list --json`, as a user types them."""

import json

import pytest

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.protocol import Unsupported
from mtg_conformance.reports import stored
from support.runs import here, project  # noqa: F401

HAVE = ["Plains", "Mountain", "Shock", "Grizzly Bears"]
CASE = """\
why: The damage is lethal.
players: {{alice: {{battlefield: [Mountain], hand: [Shock]}}, bob: {{battlefield: [{0}]}}}}
script: [{{cast: Shock, targets: [{0}]}}, {{resolve: all}}]
expect: {{objects: {{{0}: {{{1}}}}}}}
"""
RUN = ("run", "cases", "--edition", "2026", "--json", "report.json")
VERDICTS = {"bears": "pass", "ogre": "pass", "wurm": "unsupported"}


class Small(OracleAdapter):
    def describe(self):
        return super().describe() | {"cards": HAVE}

    def place(self, position):
        for name in {each["card"]["name"] for each in position["objects"]}.difference(HAVE):
            raise Unsupported(f"no {name}", name)
        return super().place(position)


class Deathless(Small):
    def act(self, action, ask):
        observation = super().act(action, ask)
        for each in observation["objects"]:
            each["zone"] = each["zone"].replace("graveyard", "exile")
        return observation


class Unlisted(OracleAdapter):
    def describe(self):
        return {key: value for key, value in super().describe().items() if key != "cards"}


@pytest.fixture
def folder(here):  # noqa: F811
    here.write("cases/bears.yaml", CASE.format("Grizzly Bears", "zone: graveyard"))
    here.write("cases/ogre.yaml", CASE.format("Gray Ogre", "zone: graveyard"))
    here.write("cases/wurm.yaml", CASE.format("Craw Wurm", "damage: 2"))
    here.write("have.txt", "\r\n".join(f"4x {name.lower()}" for name in HAVE))
    return here


def substitutes(folder):
    return {each["id"]: each["substitutes"] for each in folder.report()["results"] if "substitutes" in each}


@pytest.mark.parametrize("way", [("--have", "have.txt"), ("--engine", f"{__name__}:Small", "--jobs", 2)])
def test_a_result_names_its_substitutes(folder, way):
    done = folder.invoke(*RUN, "--substitute", *way, "--junit", "junit.xml", "-v")
    assert done.exit_code == 0, done.output
    assert folder.verdicts() == VERDICTS
    assert substitutes(folder) == {"ogre": {"Gray Ogre": "Grizzly Bears"}}
    assert "PASS ogre [2026] with Grizzly Bears for Gray Ogre" in done.output
    assert "Grizzly Bears for Gray Ogre" in folder.read("junit.xml")
    assert stored.read(folder.folder / "report.json").results[1].substitutes == {"Gray Ogre": "Grizzly Bears"}


def test_a_failure_says_how_to_see_it_again(folder):
    engine = ("--engine", f"{__name__}:Deathless")
    done = folder.invoke(*RUN, "--substitute", "--have", "have.txt", *engine, "--exclude", "bears")
    assert done.exit_code == 1
    assert "with:     Grizzly Bears for Gray Ogre" in done.output
    assert (
        "run cases/ogre.yaml -k ogre --edition 2026 --substitute --have have.txt"
        in folder.report()["causes"][0]["command"]
    )


def test_known_failures_hold_from_one_run_to_the_next(folder):

    folder.write("cases/red-ogre.yaml", CASE.format("Gray Ogre", "colors: [red], zone: graveyard"))
    words = (*RUN, "--substitute", "--have", "have.txt", "--known-failures", "known.yaml")
    assert folder.invoke(*words, "--update-known-failures").exit_code == 0
    assert (folder.verdicts()["ogre"], folder.verdicts()["red-ogre"]) == ("pass", "unsupported")
    done = folder.invoke(*words)
    assert done.exit_code == 0, done.output


def test_a_substituted_case_is_written_out_and_replaces_only_its_like(folder):
    for _ in range(2):
        assert folder.invoke(*RUN, "--substitute", "--have", "have.txt", "--out", "out").exit_code == 0
    assert (
        folder.invoke("run", "out", "--engine", f"{__name__}:Small", "--json", "report.json").exit_code == 0
    )
    assert folder.verdicts() == {"ogre": "pass"}
    done = folder.invoke(*RUN, "--substitute", "--have", "have.txt", "--out", "cases")
    assert done.exit_code == 2
    assert folder.read("cases/ogre.yaml") == CASE.format("Gray Ogre", "zone: graveyard")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("--have", "have.txt"), "--have needs --substitute"),
        (("--substitute", "--have", "absent.txt"), "absent.txt"),
        (("--substitute", "--engine", f"{__name__}:Unlisted"), "substitutes need --have FILE"),
    ],
)
def test_bad_input_names_its_cause(folder, words, message):
    done = folder.invoke(*RUN, *words)
    assert (done.exit_code, message in done.output) == (2, True), done.output


def test_plan(folder):
    done = folder.invoke("plan", "cases", "--have", "have.txt", "--json", "plan.json")
    assert "With 4 cards: 2 of 3 cases, 1 as written and 1 with substitutes" in done.output
    assert json.loads(folder.read("plan.json")) == {
        "direct": ["bears"],
        "substituted": ["ogre"],
        "substitutes": {"ogre": {"Gray Ogre": "Grizzly Bears"}},
        "unreached": {"wurm": ["Craw Wurm"]},
        "cards": [{"names": ["Craw Wurm"], "cases": 1}],
        "features": [{"names": ["cast", "pass"], "cases": 2}],
    }


def test_the_list_has_each_cases_cards_and_features(folder):
    folder.invoke("list", "cases/wurm.yaml", "--json", "list.json")
    [listed] = json.loads(folder.read("list.json"))
    assert listed["cards"] == ["Craw Wurm", "Mountain", "Plains", "Shock"]
    assert listed["features"] == ["cast", "pass"]


@pytest.mark.slow
def test_the_pytest_plugin(folder):
    options = ("--mtg-engine=oracle", "--mtg-edition=2026", "--mtg-substitute", "--mtg-have=have.txt")
    assert "2 passed, 1 skipped" in folder.call("cases", *options, module="pytest").stdout
