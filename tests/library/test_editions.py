"""The library pins each change of the rules from both sides. An update changes nothing that was stored."""

import json
from dataclasses import fields, replace
from itertools import pairwise

import pytest
from click.testing import CliRunner

from mtg_conformance import terms
from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cases import case_from_mapping
from mtg_conformance.cases.citations import rule_numbers
from mtg_conformance.cases.coverage import example_coverage, example_numbers, rule_coverage
from mtg_conformance.cases.selection import Selection, is_under
from mtg_conformance.cli import main
from mtg_conformance.files import bundled
from mtg_conformance.judging import judge
from mtg_conformance.playing import play
from mtg_conformance.reports.model import CaseSummary
from mtg_conformance.reports.wording import citations
from mtg_oracle.editions.moved_numbers import UPDATES, renumbered
from mtg_oracle.editions.switches import EDITIONS, Edition
from support.library import library, result_of

SWITCHES = [field.name for field in fields(Edition) if field.name != "name"]
# Under the rules of 2003 these make no difference that a case could rely on.
IDLE_IN_2003 = {
    "planeswalker_uniqueness",  # there are no planeswalkers
    "planeswalker_redirection",
    "may_gives_control_of_trigger",  # it matters only where the "may" is decided on stacking
    "negative_variables_modify",  # a negative power is already read as zero
    "granted_statics_are_newer",  # without layers, a granted ability waits for the grant that it depends on
}
FLIPS = [
    (switch, edition.name, neighbour.name)
    for switch in SWITCHES
    for pair in pairwise(EDITIONS.values())
    for edition, neighbour in (pair, pair[::-1])
    if getattr(edition, switch) != getattr(neighbour, switch)
    and not (edition.name == "2003" and switch in IDLE_IN_2003)
]


def test_every_switch_is_flipped():
    assert {switch for switch, _, _ in FLIPS} == set(SWITCHES)


@pytest.mark.parametrize(("switch", "edition", "neighbour"), FLIPS)
@pytest.mark.slow
def test_a_case_fails_when_one_switch_is_set_as_in_the_next_edition(switch, edition, neighbour):
    class Flipped(OracleAdapter):
        editions = {edition: replace(EDITIONS[edition], **{switch: getattr(EDITIONS[neighbour], switch)})}

    cases = [case for case in library() if edition in case.editions]
    cases.sort(key=lambda case: neighbour in case.editions)
    assert any(
        result_of(case, Flipped(), edition).verdict == "fail"
        and result_of(case, OracleAdapter(), edition).passed
        for case in cases
    )


NOVEMBER = "2026-11"


def case_with(**keys):
    game = {"players": {"alice": {}, "bob": {}}, "expect": {"players": {"bob": {"life": 20}}}}
    return case_from_mapping({"id": "plain"} | game | keys)


def engine_of(*editions):
    class Limited(OracleAdapter):
        def describe(self):
            return super().describe() | {"editions": list(editions)}

    return Limited()


def test_the_runner_the_oracle_and_the_schemas_know_the_same_editions():
    assert tuple(EDITIONS) == terms.EDITIONS == tuple(sorted(EDITIONS))
    for name in ("case", "known-failures"):
        schema = json.loads((bundled.SCHEMAS / f"{name}.schema.json").read_text("utf-8"))
        assert {str(each) for each in schema["$defs"]["edition"]["enum"]} == set(EDITIONS)


@pytest.mark.parametrize("edition", UPDATES)
def test_every_rule_has_a_number_after_an_update(edition):
    old, new = (set(rule_numbers(each)) for each in (UPDATES[edition].of, edition))
    assert {renumbered(number, UPDATES[edition].of, edition) for number in old} <= new
    examples = example_numbers(edition)
    assert len(set(examples)) == len(examples)
    assert {each.partition("/")[0] for each in examples} <= new
    known = (*old, *example_numbers(UPDATES[edition].of))
    assert [head for head in UPDATES[edition].moved if not any(is_under(each, head) for each in known)] == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(("704.5z", "704.5aa"), ("704.5v", "704.5v"), ("310.11b", "310.12b"), ("310.1", "310.1")),
        *(("714", "715"), ("714.2b", "715.2b"), ("712.8a", "712.6a"), ("712.8g", "713.5c")),
        *(("712.21c/3", "713.8c/3"), ("712.9/2", "701.27d/2"), ("a house rule", "a house rule")),
    ],
)
def test_a_number_moves_with_the_longest_part_that_the_table_has(old, new):
    assert renumbered(old, "2026", NOVEMBER) == new
    assert renumbered(old, "2026", "2026") == renumbered(old, NOVEMBER, NOVEMBER) == old


@pytest.mark.parametrize("keys", [{}, {"editions": {"from": 2026}}, {"editions": {"from": 2014}}])
def test_a_case_of_the_release_is_still_numbered_and_played_as_in_april(keys):
    case = case_with(**keys)
    assert case.editions[-2:] == ("2026", NOVEMBER)
    assert case.rules_edition == case.position["edition"] == "2026"
    for engine in (OracleAdapter(), engine_of("2026")):
        result = judge(case, play(case, engine))
        assert (result.edition, result.verdict) == ("2026", "pass")


def test_the_update_is_played_by_default_where_the_case_or_the_engine_has_nothing_older():
    newer = case_with(editions={"from": NOVEMBER})
    assert newer.rules_edition == play(newer, OracleAdapter()).edition == NOVEMBER
    assert judge(newer, play(newer, engine_of("2026"))).verdict == "unsupported"
    result = judge(case_with(), play(case_with(), engine_of(NOVEMBER)))
    assert (result.edition, result.verdict) == (NOVEMBER, "pass")


def test_citations_are_shown_and_chosen_in_the_edition_played():
    roles, speed = (case_with(id=id, rules=[rule]) for id, rule in (("roles", "704.5y"), ("speed", "704.5z")))

    def chosen(rule, edition):
        return [case.id for case in Selection(rules=(rule,), edition=edition).apply([roles, speed])]

    assert chosen("704.5z", None) == chosen("704.5z", "2026") == ["speed"]
    assert chosen("704.5z", NOVEMBER) == ["roles"]
    assert chosen("704.5aa", NOVEMBER) == chosen("704.5aa", None) == ["speed"]
    shown = [citations(CaseSummary.of(speed), edition) for edition in ("2019", "2026", NOVEMBER)]
    assert shown == ["704.5z (2026 text)", "704.5z (2026 text)", "704.5aa (2026-11 text)"]


def test_coverage_counts_a_case_under_the_new_number_only_if_it_still_holds():
    lasting = case_with(id="lasting", rules=["714.4"], examples=["712.18/1"])
    ended = case_with(id="ended", rules=["605.1a"], editions={"until": 2026})

    def covered(edition):
        rules = [rule for section in rule_coverage([lasting, ended], edition).values() for rule in section]
        return [each.number for each in rules + example_coverage([lasting, ended], edition) if each.cases]

    assert covered("2026") == ["605.1a", "714.4", "712.18/1"]
    assert covered(NOVEMBER) == ["715.4", "701.27c/1"]


def test_known_failures_of_april_stand_for_the_update_until_the_file_names_it(tmp_path):
    case, file = tmp_path / "wrong.yaml", tmp_path / "known.yaml"
    case.write_text("players: {a: {}, b: {}}\nexpect: {players: {a: {life: 1}}}\n")
    file.write_text("engine: {editions: [2026]}\ncases: {wrong: {fail: [2026], file: wrong.yaml}}\n")

    def run(*flags):
        return CliRunner().invoke(main, ["run", str(case), "--jobs=1", f"--known-failures={file}", *flags])

    assert "2 known failures" in run().output
    assert run("--edition=2026", "--update-known-failures").exit_code == 0
    assert "fail: [2026, 2026-11]" in file.read_text()
    file.write_text(file.read_text().replace("fail: [2026, 2026-11]", "fail: [2026]"))
    assert "1 failed, 1 known failure" in run().output
