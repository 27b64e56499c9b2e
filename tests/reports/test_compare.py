import json

import pytest

from mtg_conformance.errors import InvalidInput
from mtg_conformance.reports import Outcome, Report, markdown, stored, terminal_tables
from mtg_conformance.reports.comparison import Comparison


def report(engine, version="1", **verdicts):
    return Report(engine, version, [Outcome(id, "2026", verdict) for id, verdict in verdicts.items()])


def test_two_reports_of_one_engine_lead_with_what_got_worse():
    before = report("e", a="pass", b="pass", c="fail", d="fail", e="pass", f="unsupported", g="fail")
    after = report(
        "e", "2", a="fail", b="unsupported", c="pass", d="unsupported", f="fail", g="known-failure"
    )
    worse, better, other, *_ = Comparison.of([before, after]).tables()
    assert worse.title == "Got worse: 4 results"
    assert [[row[0] for row in table.rows] for table in (worse, better, other)] == [
        list("abde"),
        ["c"],
        ["f"],
    ]


def test_only_a_pass_counts_as_a_pass():
    one = report("one", a="pass", b="unsupported", c="known-failure", d="error")
    totals, topics, _ = Comparison.of([one, report("two", a="unexpected-pass")]).tables()
    assert totals.rows == [["one 1", "1", "1", "1", "1", "0"], ["two 1", "1", "0", "0", "0", "3"]]
    assert topics.rows == [["other", "1 of 4 (1 unsupported)", "1 of 1"]]


def test_text_from_a_report_is_no_markup(capsys):
    comparison = Comparison.of([report("[red]a|b\n<i>*\x1b[2J", **{"![x](y)": "fail"})])
    text = markdown.render(comparison)
    assert r"| \[red\]a\|b &lt;i&gt;\* 1 |" in text
    assert r"!\[x\](y)" in text
    terminal_tables.show(comparison)
    assert "[red]a|b <i>* 1" in capsys.readouterr().out


def test_compare_tells_equal_versions_apart_by_their_files(project):
    project.cases(a="right", b="other")
    project.run(report="old.json")
    project.run(report="new.json", PUPPET="other=wrong")
    done = project.call("compare", "old.json", "new.json", "--markdown", "summary.md")
    assert done.returncode == 0
    assert done.stdout.startswith("### Got worse: 1 result\n")
    assert "| puppet 1.0 (old.json) | puppet 1.0 (new.json) |" in done.stdout
    assert project.read("summary.md") == done.stdout


MINIMAL = {"format": 1, "engine": {"name": "e", "version": "1"}, "results": []}
RESULT = {"id": "a", "edition": "2026", "verdict": "pass", "message": "", "seconds": 0}


def test_a_report_needs_only_the_basic_keys_and_may_have_new_ones(project):
    path = project.write("r.json", json.dumps(MINIMAL | {"results": [RESULT | {"new": 1}], "new": 1}))
    assert stored.read(path).results == [Outcome("a", "2026", "pass")]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("<testsuites/>", "not a JSON report"),
        ("[" * 100_000, "not a JSON report"),
        ("[]", "must be a report"),
        (json.dumps(MINIMAL | {"format": 2}), "upgrade"),
        (json.dumps({"format": 1}), 'needs the key "engine" and "results"'),
        (json.dumps(MINIMAL | {"results": [RESULT | {"verdict": "ok"}]}), '"verdict" "ok"'),
        (json.dumps(MINIMAL | {"results": [RESULT, RESULT]}), "two results"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_report_is_refused_with_the_cause(project, text, words):
    with pytest.raises(InvalidInput, match=words):
        stored.read(project.write("r.json", text))
