"""An engine's failures with their causes, without the command line."""

from mtg_conformance import judge, play
from mtg_conformance.causes import diagnose
from mtg_conformance.reports import CaseSummary, Outcome, Report


def report_of(engine, cases):
    report = Report("wrong", "1")
    for case in cases:
        result = judge(case, transcript := play(case, engine, "2026"))
        if result.verdict == "fail":
            report.results.append(Outcome(**vars(result), **diagnose(case, transcript, result)._asdict()))
            report.cases[case.id] = CaseSummary.of(case)
    return report
