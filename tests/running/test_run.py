import json
import os
import pty
import subprocess
import sys

import jsonschema
import pytest

from mtg_conformance.cases.selection import is_under
from mtg_conformance.files import bundled
from support.runs import PUPPET


@pytest.mark.parametrize(
    ("deeds", "flags", "status"),
    [
        (["right"], [], 0),
        (["right", "shock"], [], 0),
        (["right", "shock"], ["--strict"], 1),
        (["right", "wrong"], [], 1),
        (["right", "crash"], [], 1),
        (["shock"], [], 1),
        (["shock"], ["--shard", "1/1"], 0),
        (["right"], ["--shard", "2/2"], 0),
        (["right"], ["-k", "no such words"], 1),
    ],
)
def test_a_run_succeeds_if_something_passes_and_nothing_fails(project, deeds, flags, status):
    project.cases(**{deed: deed for deed in deeds})
    assert project.run(*flags).returncode == status


def test_a_failure_shows_its_place_both_values_the_rule_and_why(project):
    project.cases(a="wrong")
    output = project.run().stdout
    for part in ("FAIL a [2026]", "cases/a.yaml:10", "final expectation", "119.1", "so life stays"):
        assert part in output
    assert "  expected: 20\n  actual:   17\n" in output


def test_a_log_holds_no_escape_codes_even_from_the_engine(project):
    project.cases(a="crash")
    done = project.run()
    assert "the engine <broke> &\\x00" in done.stdout
    assert "\x1b" not in done.stdout + done.stderr


def test_a_long_run_shows_progress_on_a_terminal(project):
    project.cases(a="hang", b="right")
    terminal, far_end = pty.openpty()
    command = [sys.executable, "-m", "mtg_conformance", "run", "cases", *PUPPET, "--timeout", "0.5"]
    environment = project.environment | {"TERM": "xterm"}
    subprocess.run(command, cwd=project.folder, env=environment, stdout=subprocess.PIPE, stderr=far_end)
    assert b"1/2" in os.read(terminal, 10_000)
    os.close(terminal)
    os.close(far_end)


def test_the_summary_ranks_what_would_unlock_the_most_cases(project):
    project.cases("{from: 2019}", a="fog", b="shock", c="shock")
    project.write("cases/d.yaml", "players: {a: {}, b: {}}\nscript: [{pass: a}]\nexpect: {priority: b}")
    assert "cases:\n  Shock: 2 cases\n  Fog: 1 case\n  pass: 1 case\n" in project.run().stdout


def test_each_edition_that_case_and_engine_share_is_played(project):
    project.cases("{from: 2000}", a="right")
    project.cases("{until: 2003}", b="right")
    assert "Left out: 1 case" in project.run().stdout
    assert [(r["id"], r["edition"]) for r in project.report()["results"]] == [("a", "2019"), ("a", "2026")]


def test_an_edition_that_is_asked_of_an_engine_without_it_is_unsupported(project):
    project.cases("{from: 2000}", a="right")
    assert project.run("--edition", "2003").returncode == 1
    assert project.verdicts() == {"a": "unsupported"}


@pytest.mark.parametrize(
    ("flags", "ids"),
    [
        (["-k", "TITLE OF B"], ["b"]),
        (["--exclude", "a", "--exclude", "c"], ["b"]),
        (["--rule", "704.5"], ["c"]),
        (["--tag", "x"], ["c"]),
        (["--claim", "cr704.legend"], ["c"]),
        (["--rule", "119", "--tag", "x"], []),
    ],
)
def test_selection_flags_choose_the_cases(project, flags, ids):
    project.cases(a="right", b="right", c="right")
    labelled = project.read("cases/c.yaml").replace("[119.1]", "[704.5j]\ntags: [x]\nclaims: [cr704.legend]")
    project.write("cases/c.yaml", labelled)
    project.run(*flags)
    assert list(project.verdicts()) == ids


@pytest.mark.parametrize(
    ("cited", "rule", "under"),
    [
        ("704.5a", "704.5", True),
        ("704.5a", "704", True),
        ("704.5a", "704.5A", True),
        ("704.10", "704.1", False),
        ("704.5aa", "704.5a", False),
        ("704.5", "704.5a", False),
        ("704.5", "70", False),
    ],
)
def test_a_rule_takes_in_its_subrules_and_no_others(cited, rule, under):
    assert is_under(cited, rule) is under


def test_the_json_report_fits_its_schema_and_explains_a_failure(project):
    project.cases(a="right", b="wrong", c="shock", d="crash")
    project.run()
    report = project.report()
    jsonschema.validate(report, json.loads((bundled.SCHEMAS / "report.schema.json").read_text()))
    assert report["engine"] == {"name": "puppet", "version": "1.0"}
    assert project.verdicts() == {"a": "pass", "b": "fail", "c": "unsupported", "d": "error"}
    failure = [report["results"][1][key] for key in ("reason", "step", "path", "expected", "actual")]
    assert failure == ["mismatch", 1, "players.bob.life", 20, 17]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--json", "cases"], "it is a folder"),
        (["--junit", "cases/a.yaml/out.xml"], "cannot be written"),
        (["--html", "cases/a.yaml"], "name another file"),
        (["--junit", "report.json"], "name another file"),
        (["--shard", "0/2"], "I/N"),
        (["--shard", "3/2"], "I/N"),
        (["--timeout", "nan"], "more than 0"),
        (["--jobs", "0"], "--jobs"),
        (["--command", "x"], "not both"),
        (["--update-known-failures"], "needs --known-failures"),
        (["--known-failures", "absent.yaml"], "add --update-known-failures"),
        (["--engine", "oracel"], "Installed: argentum, oracle"),
        (["--engine", "absent:Adapter"], "No module named 'absent'"),
        (["--engine", "fractions:Fraction"], "is not an adapter"),
        (["absent.yaml"], "absent.yaml"),
    ],
)
def test_a_bad_call_is_refused_before_the_engine_starts(project, flags, words):
    project.cases(a="right")
    done = project.run(*flags)
    assert done.returncode == 2
    assert words in done.stderr
    assert project.events() == []


def test_an_adapter_in_the_working_folder_needs_no_installing(project):
    project.cases(a="right")
    project.write("mine.py", "from support.puppet import Puppet as Mine")
    done = project.call("run", "cases", "--engine", "mine:Mine", PYTHONSAFEPATH="1")
    assert done.stdout == "puppet 1.0: 1 passed\n"


def test_a_closed_pipe_costs_neither_a_traceback_nor_the_report(project):
    project.cases(a="wrong")
    with project.start("run", "cases", *PUPPET, "--json", "new/report.json") as process:
        process.stdout.close()
        assert process.stderr.read() == ""
    assert project.verdicts("new/report.json") == {"a": "fail"}


def test_a_recorded_exchange_can_be_replayed(project):
    project.cases(a="wrong", b="right")
    project.run("--record", "saved")
    assert sorted(os.listdir(project.folder / "saved")) == ["a.2026.jsonl", "b.2026.jsonl"]
    assert project.call("replay", "saved/a.2026.jsonl", *PUPPET).returncode == 0


def test_a_plain_run_imports_no_library_that_it_does_not_use(project):
    project.cases(a="right")
    imported = project.call("run", "cases", *PUPPET, fresh=True, PYTHONPROFILEIMPORTTIME="1").stderr
    names = {line.rpartition("|")[2].strip() for line in imported.splitlines()}
    assert "click" in names
    assert not names & {"rich", "jinja2", "junit_xml", "lark", "pytest"}
