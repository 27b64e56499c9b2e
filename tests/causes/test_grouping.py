"""Failures are grouped by what the engine does wrong, and not by what their cases are about."""

from itertools import islice

import pytest

from mtg_conformance.cases.selection import is_under
from mtg_conformance.reports.causes import causes
from support.causes import report_of
from support.library import library, result_of
from support.wrong_engines import WRONG_ENGINES, WrongEngine

TOPICS = ("turn", "priority")
FIVE = (
    "no-priority-as-combat-begins",
    "legend-rule-destroys",
    "counters-never-cancel",
    "active-player-stacks-last",
    "spell-resolves-without-targets",
)


def about(engine):
    citing = (case for case in library() if not set(case.rules).isdisjoint(engine.rules))
    return [case for case in citing if "2026" in case.editions]


@pytest.mark.slow
def test_one_fault_is_one_cause_across_topics_and_names_its_own_rule():
    cases = (case for case in library() if "2026" in case.editions and case.path.parent.name in TOPICS)
    report = report_of(WRONG_ENGINES["controller-gets-priority-after-resolution"](), cases)
    (cause,) = causes(report)
    assert (cause.id, cause.rules) == ("priority-after-resolving", ("117.3b",))
    assert len({report.case(id).topic for id in cause.cases}) > 1


@pytest.mark.slow
def test_five_faults_in_one_engine_are_kept_apart():
    engines = [WRONG_ENGINES[name] for name in FIVE]
    patches = tuple(patch for engine in engines for patch in engine.patches)
    cases = {case.id: case for engine in engines for case in about(engine)[:25]}.values()
    found = causes(report_of(type("Five", (WrongEngine,), {"patches": patches})(), cases))
    alone = [{each.id for each in report_of(engine(), cases).results} for engine in engines]
    assert all(any(set(cause.cases) <= own for own in alone) for cause in found)
    for engine in engines:
        assert any(is_under(rule, own) for cause in found for rule in cause.rules for own in engine.rules)


@pytest.mark.slow
@pytest.mark.parametrize("name", WRONG_ENGINES)
def test_each_failure_of_a_wrong_engine_is_traced_to_where_the_games_part(name):
    engine = WRONG_ENGINES[name]
    failing = (case for case in about(engine) if result_of(case, engine(), "2026").verdict == "fail")
    assert {bool(each.parting) for each in report_of(engine(), islice(failing, 2)).results} == {True}
