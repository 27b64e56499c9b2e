import re

import pytest
from junitparser import Error, Failure, JUnitXml, Skipped

from mtg_conformance.reports import Outcome, Report, junit


def loaded(*results, **fields):
    return JUnitXml.fromstring(junit.render(Report("e", "1", list(results), **fields)).encode())


def marks(document):
    return [[type(mark) for mark in test.result] for suite in document for test in suite]


@pytest.mark.parametrize("message", ["", " \n", "\x00", "\x1b[31m", "\ud800\uffff", "<a> & ]]> é"])
def test_no_message_makes_a_failure_or_error_a_pass(message):
    verdicts = ("pass", "fail", "error", "unexpected-pass", "unsupported", "known-failure")
    document = loaded(*(Outcome(f"id{message}", "2026", verdict, message) for verdict in verdicts))
    assert marks(document) == [[], [Failure], [Error], [Failure], [Skipped], [Skipped]]
    [suite] = document
    assert (suite.tests, suite.failures, suite.errors, suite.skipped) == (6, 2, 1, 2)


def test_whatever_else_fails_the_run_is_no_pass_either():
    strict = Outcome("a", "2026", "unsupported").strictly()
    document = loaded(strict, problems=["a stale entry"], unfinished="interrupted")
    assert marks(document) == [[Failure], [Error], [Error]]


def test_a_failure_keeps_its_lines_and_its_hint():
    [[test]] = loaded(Outcome("a", "2026", "fail", "one\ntwo", hint="until 2019"))
    assert test.result[0].message == "one; until 2019"
    assert re.search(r"one\n +two", test.result[0].text)


def test_the_attributes_are_those_that_jenkins_accepts():
    text = junit.render(Report("e", "1", [Outcome("a", "2026", "pass", seconds=0.123456)]))
    assert "disabled" not in text
    assert re.findall(r'time="(.*?)"', text) == ["0.123"] * 3


def test_the_totals_of_a_long_run_are_those_of_all_its_parts():
    verdicts = ("pass", "fail", "error", "unsupported", "pass") * 500
    [suite] = loaded(*(Outcome(f"id{n}", "2026", verdict, seconds=0.5) for n, verdict in enumerate(verdicts)))
    assert (suite.tests, suite.failures, suite.errors, suite.skipped) == (2500, 500, 500, 500)
    assert (suite.time, len(list(suite))) == (1250, 2500)
