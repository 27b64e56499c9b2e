"""The engines here are the oracle, playing by the rules of another edition than the one it is asked for."""

import json

import pytest

from mtg_conformance import judge, open_engine, play
from mtg_conformance.cases import case_from_mapping
from mtg_conformance.running.hints import edition_hint

LEGENDS = {
    "players": {
        "alice": {
            "battlefield": [{"card": "Jasmine Boreal", "as": "older", "timestamp": 1}, "Grizzly Bears"]
        },
        "bob": {"battlefield": [{"card": "Jasmine Boreal", "as": "newer", "timestamp": 2}]},
    },
    "editions": {"from": 2014},
    "expect": {"objects": {"newer": {"zone": "battlefield"}}},
}
OLD_LEGENDS = LEGENDS | {"editions": {"until": 2003}, "expect": {"objects": {"newer": {"zone": "graveyard"}}}}


class Anachronism:
    edition = "2003"

    def __init__(self, edition=None, distort=lambda observation: observation):
        self.oracle = open_engine()
        self.describe, self.close = self.oracle.describe, self.oracle.close
        self.edition, self.distort = edition or self.edition, distort

    def place(self, position):
        return self.oracle.place(position | {"edition": self.edition})

    def act(self, action, ask):
        return self.distort(self.oracle.act(action, ask))


def hint(data, edition, engine):
    case = case_from_mapping(data)
    transcript = play(case, engine, edition)
    result = judge(case, transcript)
    assert result.verdict == "fail"
    return edition_hint(case, transcript, result)


def test_an_engine_with_a_repealed_rule_is_told_until_when_it_held():
    assert hint(LEGENDS, "2026", Anachronism("2000")).startswith("this is how the rules worked until 2003")


def test_an_engine_with_a_later_rule_is_told_since_when_it_holds():
    assert hint(OLD_LEGENDS, "2000", Anachronism("2026")).startswith(
        "this is how the rules have worked since 2014"
    )


def test_an_engine_that_reports_less_still_gets_the_hint():
    def bare(observation):
        return observation | {"objects": [{"id": o["id"], "zone": o["zone"]} for o in observation["objects"]]}

    assert "until 2003" in hint(LEGENDS, "2026", Anachronism("2003", bare))


@pytest.mark.parametrize("fault", [{"damage": 1}, {"tapped": True}, {"power": 9}, {"zone": "exile"}])
def test_the_same_failure_with_anything_else_amiss_gets_no_hint(fault):
    def harm_a_bystander(observation):
        objects = [o | fault if o.get("name") == "Grizzly Bears" else o for o in observation["objects"]]
        return observation | {"objects": objects}

    assert hint(LEGENDS, "2026", Anachronism("2003", harm_a_bystander)) is None


def test_a_failure_that_the_oracle_shares_gets_no_hint():
    assert hint(OLD_LEGENDS | {"editions": {"from": 2014}}, "2026", open_engine()) is None


def test_a_case_that_the_oracle_cannot_play_gets_no_hint(project):
    project.cases(a="wrong")
    project.write("cases/a.yaml", project.read("cases/a.yaml").replace("[]", "[No Such Card]"))
    assert "hint" not in project.run().stdout
    assert project.verdicts() == {"a": "fail"}


def test_the_hint_reaches_the_terminal_and_every_report(project):
    project.write("legends.json", json.dumps(LEGENDS))
    files = ("--json", "r.json", "--junit", "r.xml", "--html", "r.html")
    done = project.call("run", "legends.json", "--engine", "running.test_edition_hints:Anachronism", *files)
    for text in (done.stdout, *map(project.read, files[1::2])):
        assert "this is how the rules worked until 2003" in text
