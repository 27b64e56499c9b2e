"""A run that checked nothing is green nowhere, and a broken engine does not hold one for long."""

import pytest
from junitparser import JUnitXml

from support.runs import PUPPET

RUN = ("run", "cases", *PUPPET, "--json", "report.json", "--junit", "junit.xml")


def suite():
    [found] = JUnitXml.fromfile("junit.xml")
    return found


@pytest.mark.parametrize(
    ("editions", "flags", "words"),
    [
        ("2026", ["-k", "no such words"], "No case matches"),
        ("", [], "engine's editions (none)"),
        ("2025", [], "engine's editions (2025)"),
        ("2019", ["--edition", "2026"], "engine's editions (2019)"),
    ],
)
@pytest.mark.parametrize("shard", ["1/2", "2/2"])
def test_every_shard_fails_if_the_whole_run_has_nothing_to_play(
    here, monkeypatch, editions, flags, words, shard
):
    here.cases(a="right")
    monkeypatch.setenv("PUPPET_EDITIONS", editions)
    done = here.invoke(*RUN, "--shard", shard, *flags)
    assert (done.exit_code, suite().errors) == (1, 1)
    assert words in done.stdout


def test_junit_has_an_error_if_nothing_passed(here):
    here.cases(a="shock")
    assert (here.invoke(*RUN).exit_code, suite().errors) == (1, 1)


def test_junit_names_its_suite_without_the_engines_version(here):
    here.cases(a="right")
    here.invoke(*RUN)
    assert suite().name == "mtg-conformance: puppet"


def test_an_engine_that_cannot_start_leaves_no_green_report(here):
    here.cases(a="right")
    assert here.invoke(*RUN, "--html", "page.html").exit_code == 0
    here.write("cannot-start", "")
    assert (here.invoke(*RUN, "--html", "page.html").exit_code, suite().errors) == (2, 1)
    for name in ("report.json", "junit.xml", "page.html"):
        assert "no strings" in here.read(name)
    assert "never began: The puppet has no strings" in here.invoke("merge", "report.json").stderr


@pytest.mark.parametrize(
    "call", [(*RUN, "absent.yaml"), (*RUN, "--known-failures", "absent"), ("merge", "absent", *RUN[-4:])]
)
def test_bad_input_turns_junit_red_and_keeps_the_last_results(here, call):
    here.cases(a="right")
    here.invoke(*RUN)
    assert (here.invoke(*call).exit_code, suite().errors) == (2, 1)
    assert here.verdicts() == {"a": "pass"}


@pytest.mark.parametrize(("id", "status"), [("bad", 0), ("lacking", 1)])
def test_a_known_failure_alone_is_checked_and_an_unsupported_case_is_not(here, id, status):
    here.cases(bad="wrong", lacking="shock")
    here.write("known.yaml", "cases: {bad: {fail: 2026}, lacking: {unsupported: 2026}}")
    assert here.invoke(*RUN, "-k", id, "--known-failures", "known.yaml").exit_code == status


@pytest.mark.parametrize("command", ["run", "list"])
@pytest.mark.parametrize("flag", ["-k", "--exclude", "--tag", "--rule", "--claim"])
def test_a_value_that_matches_no_case_draws_a_warning(here, command, flag):
    here.cases(first="right")
    warnings = here.invoke(command, "cases", "-k", "first", flag, "999").stderr
    assert [line for line in warnings.splitlines() if "warning" in line] == [
        f"warning: {flag} 999 matches no case"
    ]


def test_a_value_that_matches_only_outside_the_selection_draws_none(here):
    flags = (
        "-k",
        "saga-without-chapters",
        "--exclude",
        "exerted-attacker-stays-tapped-once",
        "--rule",
        "510.1",
    )
    assert "warning" not in here.invoke("list", *flags).stderr


@pytest.mark.parametrize(("flags", "played"), [([], 5), (["--max-errors", 2], 2), (["--max-errors", 0], 7)])
def test_a_run_stops_after_errors_in_a_row(here, flags, played):
    here.cases(**{f"c{number}": "hang" for number in range(7)})
    done = here.invoke(*RUN, "--timeout", 0.2 if played == 2 else 0.05, *flags)
    assert (done.exit_code, len(here.verdicts())) == (1, played)
    assert ("in a row, the last: " in done.stdout and "--max-errors 0" in done.stdout) == (played < 7)


@pytest.mark.parametrize(("between", "last"), [("right", "d"), ("wrong", "d"), ("shock", "c")])
def test_only_a_case_played_through_breaks_a_row_and_editions_count_once(here, between, last):
    here.cases("{from: 2019}", a="crash", b=between, c="crash", d="right")
    here.invoke(*RUN, "--max-errors", 2)
    assert list(here.verdicts())[-1] == last


def test_an_interruption_before_the_first_case_turns_junit_red(here, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    here.cases(a="right")
    here.invoke(*RUN)
    monkeypatch.setattr("mtg_conformance.cli.run.run", interrupt)
    assert (here.invoke(*RUN).exit_code, suite().errors) == (130, 1)
