"""The JUnit XML report. Whatever fails the run is a failure or an error here."""

from itertools import chain, islice
from xml.etree import ElementTree

from junit_xml import TestCase, TestSuite

from mtg_conformance.files.text import one_line, printable
from mtg_conformance.reports import wording
from mtg_conformance.reports.causes import causes
from mtg_conformance.reports.model import CaseSummary, Outcome, Report

_SUITE = "mtg-conformance"
_AT_ONCE = 1000
_TOTALS = {"tests": int, "failures": int, "errors": int, "skipped": int, "time": float}


def render(report: Report) -> str:
    found = [cause for cause in causes(report) if not cause.known]
    rank = {cause.id: place for place, cause in enumerate(found)}
    # CI pages list the failures in the file's order.
    results = sorted(report.results, key=lambda outcome: rank.get(outcome.cause or "", len(rank)))
    tests = chain(
        (_test(outcome, report.case(outcome.id)) for outcome in results),
        (_run_error(number, cause) for number, cause in enumerate(report.run_errors, 1)),
    )
    properties = {
        "engine": one_line(report.engine),
        "engine-version": one_line(report.version),
        "suite-version": one_line(report.suite_version),
        **{
            one_line(f"cause {place}: {cause.id}"): f"{cause.heading}; {cause.command}"
            for place, cause in enumerate(found, 1)
        },
    }
    # Without the version, since GitLab keeps a test's history by its suite's name.
    suite = TestSuite(one_line(f"{_SUITE}: {report.engine}"), [], properties=properties).build_xml_doc()
    # A part at a time, since junit-xml's own objects for a long run take much memory.
    while some := list(islice(tests, _AT_ONCE)):
        part = TestSuite(_SUITE, some).build_xml_doc()
        suite.extend(part)
        for key, kind in _TOTALS.items():
            suite.set(key, str(kind(suite.get(key)) + kind(part.get(key))))
    # Jenkins's schema has no `disabled`, and allows a time three decimals.
    del suite.attrib["disabled"]
    for element in (suite, *suite.iter("testcase")):
        element.set("time", f"{float(element.get('time', 0)):.3f}")
    totals = {key: suite.get(key) for key in ("tests", "failures", "errors", "time")}
    root = ElementTree.Element("testsuites", totals)
    root.append(suite)
    # Not junit-xml's own printing, which loses the line breaks in messages.
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'


def _test(outcome: Outcome, case: CaseSummary) -> TestCase:
    topic = outcome.card or case.topic
    group = one_line(f"{_SUITE}.{topic}" if topic else _SUITE)
    test = TestCase(wording.name(outcome), classname=group, elapsed_sec=outcome.seconds)
    if outcome.substitutes:
        test.stdout = f"With substitutes: {wording.substitutes(outcome.substitutes)}"
    if outcome.passed and not outcome.fails_run:
        return test
    # junit-xml writes a failure with no message as a pass; a headline is never empty.
    message, details = printable(wording.headline(outcome)), wording.details(outcome, case)
    if outcome.verdict == "error":
        test.add_error_info(message, details)
    elif outcome.fails_run:
        test.add_failure_info(message, details, one_line(outcome.reason or outcome.verdict))
    else:
        test.add_skipped_info(f"{outcome.verdict}: {message}", details)
    return test


def _run_error(number: int, cause: str) -> TestCase:
    test = TestCase(f"the run as a whole ({number})", classname=_SUITE)
    test.add_error_info(one_line(cause) or "error")
    return test
