import os
import shlex
import signal
import sys

import pytest

from support.processes import eventually, is_running
from support.runs import PUPPET

SERVED = ("--command", shlex.join([sys.executable, "-m", "mtg_conformance", "serve", *PUPPET]))


def logged_pids(project):
    return next(event for event in project.events() if event.startswith("pids")).split()[1:]


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("deed", "words"),
    [
        ("crash", "RuntimeError: the engine <broke>"),
        ("mute", "RuntimeError"),
        ("quit", "SystemExit"),
        ("die", "exit status 9" if sys.platform == "win32" else "signal 9"),
        ("hang", "no reply within 1 s"),
        ("native", "no reply within 1 s"),
    ],
)
def test_a_fault_costs_one_error(project, deed, words, jobs):
    project.cases(a="right", b=deed, **{f"c{number}": "right" for number in range(10)})
    assert project.run("--timeout", "1", "--jobs", jobs).returncode == 1
    [fault] = [result for result in project.report()["results"] if result["verdict"] != "pass"]
    assert (fault["id"], fault["verdict"]) == ("b", "error")
    assert words in fault["message"]
    assert len(project.verdicts()) == 12


def test_a_death_in_the_middle_of_a_batch_is_put_down_to_its_own_case(project):
    project.cases(**{f"c{number:02}": "die" if number in (3, 20) else "right" for number in range(60)})
    project.run("--jobs", "2")
    verdicts = project.verdicts()
    assert len(verdicts) == 60
    assert [id for id, verdict in verdicts.items() if verdict != "pass"] == ["c03", "c20"]


@pytest.mark.parametrize("engine", [PUPPET, SERVED])
def test_the_engine_is_started_anew_after_an_error_and_only_then(project, engine):
    project.cases(a="wrong", b="shock", c="crash", d="right")
    project.call("run", "cases", *engine)
    assert project.events().count("started") == 2
    assert project.events()[-1] == "closed"


@pytest.mark.parametrize("jobs", [1, 3])
def test_an_engine_that_cannot_start_gets_one_message(project, jobs):
    project.cases(a="right", b="right", c="right")
    project.write("cannot-start", "")
    done = project.run("--jobs", jobs)
    assert (done.returncode, done.stdout, done.stderr) == (2, "", "The puppet has no strings.\n")


def test_an_engine_that_cannot_start_again_ends_the_run_with_its_report(project):
    project.cases(a="right", b="fatal", c="right")
    assert project.run().returncode == 2
    assert project.verdicts() == {"a": "pass", "b": "error"}


@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("engine", [PUPPET, SERVED])
def test_an_interrupted_run_reports_what_ran_and_leaves_no_process(project, engine, ending):
    project.cases(a="right", b="parent", c="right")
    files = ("--json", "report.json", "--junit", "junit.xml", "--known-failures", "known.yaml")
    with project.start("run", "cases", *engine, *files, "--update-known-failures") as process:
        eventually(lambda: "hanging" in project.events())
        process.send_signal(ending)
        output, errors = process.communicate()
    assert (process.returncode, errors) == (130, "")
    assert "interrupted after 1 of 3" in output
    assert project.verdicts() == {"a": "pass"}
    assert "not complete" in project.read("junit.xml")
    assert sorted(os.listdir(project.folder)) == ["cases", "junit.xml", "puppet.log", "report.json"]
    eventually(lambda: not any(map(is_running, logged_pids(project))))


def test_a_killed_run_leaves_no_worker_and_nothing_that_its_engine_started(project):
    project.cases(a="parent", b="right")
    with project.start("run", "cases", *PUPPET, "--jobs", "2", "--timeout", "600") as process:
        eventually(lambda: "hanging" in project.events())
        process.kill()
    eventually(lambda: not any(map(is_running, logged_pids(project))))
