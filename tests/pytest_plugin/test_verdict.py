"""Under pytest, what fails `run` fails too."""

import json

import pytest
import yaml
from junitparser import JUnitXml

from mtg_conformance.pytest_plugin.finding import is_case_file
from support.runs import CASE

ENGINE = ("--mtg-engine", "support.puppet:Puppet")
FIXTURE = "import pytest\nfrom support.puppet import Puppet\n@pytest.fixture\ndef mtg_engine(): return Puppet"
A_CASE = yaml.safe_load(CASE.format(id="a", deed="wrong", editions="{from: 2026}"))
slow = pytest.mark.slow


@pytest.fixture
def call(project):
    """Gives pytest's exit status, and its output."""
    project.write("pytest.ini", "[pytest]\n")

    def call(*arguments, **environment):
        plugins = ("-p", "mtg_conformance.pytest_plugin", *(("-p", "xdist.plugin") * ("-n" in arguments)))
        done = project.call(
            *plugins, *arguments, module="pytest", PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", **environment
        )
        return done.returncode, done.stdout + done.stderr

    return call


@pytest.mark.parametrize(
    ("name", "content", "is_case"),
    [
        ("list.yaml", yaml.dump([A_CASE]), True),
        ("indented.yaml", "  id: a\n  players: {}", True),
        ("wide.yaml", yaml.dump(A_CASE).encode("utf-16"), True),
        ("broken.yaml", "- id: a\n  players: {", True),
        ("one.json", json.dumps(A_CASE), True),
        ("list.JSON", json.dumps([A_CASE], indent=1), True),
        ("misspelled.json", '{"players": {}, "expekt": {}}', True),
        ("broken.json", json.dumps(A_CASE)[:-1], True),
        ("report.json", json.dumps({"results": [], "cases": {"a": {"definition": A_CASE}}}), False),
        ("saved-game.json", '{"players": [], "turn": 3}', False),
        ("vectors.json", '[{"input": 1, "expect": 2}, {"player": 1, "expected": {"players": 2}}]', False),
        ("settings.yaml", "game:\n  players: 2", False),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_case_file_is_told_from_others_in_any_form(tmp_path, name, content, is_case):
    (path := tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    assert is_case_file(path, named=False) is is_case


def test_lists_and_json_in_a_folder_are_played(project, call):
    project.write("cases/list.yaml", yaml.dump([A_CASE], sort_keys=False))
    project.write("cases/b.json", json.dumps(A_CASE | {"id": "b"}))
    assert "2 failed" in call("cases", *ENGINE)[1]


@pytest.mark.parametrize("spread", [[], pytest.param(["-n", "1"], marks=slow)])
def test_skipping_every_case_fails_whatever_else_passes(project, call, spread):
    project.cases(a="shock")
    project.write("cases/conftest.py", FIXTURE)
    project.write("test_own.py", "def test_own(): pass")
    status, output = call("-o", "mtg_library=false", "--junitxml", "junit.xml", *spread)
    assert (status, JUnitXml.fromfile(str(project.folder / "junit.xml")).failures) == (1, 1)
    assert "Nothing passed" in output


def test_an_engine_with_no_edition_fails_whatever_else_passes(project, call):
    project.cases(a="right")
    project.write("cases/test_own.py", "def test_own(): pass")
    status, output = call("cases", *ENGINE, PUPPET_EDITIONS="")
    assert status == 1 and "engine's editions (none)" in output


@slow
def test_a_fixtures_engine_that_loses_an_edition_fails(project, call):
    project.cases("{from: 2019}", a="right")
    project.write("conftest.py", FIXTURE)
    project.write("known.yaml", "engine: {editions: [2019, 2026]}")
    status, output = call("cases", "--mtg-known-failures=known.yaml", PUPPET_EDITIONS="2026")
    assert status == 1 and "no longer has the edition 2019" in output


@slow
def test_choosing_a_test_does_not_hide_a_stale_entry(project, call):
    project.cases(first="right")
    project.write("known.yaml", "cases: {gone: {fail: 2026}}")
    assert call("cases", *ENGINE, "--mtg-known-failures=known.yaml", "-k", "first")[0] == 1


@pytest.mark.parametrize(
    ("deed", "flags"),
    [("exit", ENGINE), pytest.param("exit", (), marks=slow), pytest.param("native", ENGINE, marks=slow)],
)
def test_native_code_that_exits_or_hangs_costs_one_test(project, call, deed, flags):
    project.cases(a=deed, b="right")
    project.write("conftest.py", FIXTURE)
    status, output = call("cases", *flags, "--mtg-timeout", "1")
    assert status == 1 and "1 failed, 1 passed" in output


def test_errors_in_a_row_end_the_run_and_toml_may_hold_numbers(project, call):
    project.cases(a="crash", b="crash", c="crash")
    settings = "mtg_timeout = 10\nmtg_edition = 2026\nmtg_max_errors = 2"
    table = "tool.pytest" if pytest.version_tuple >= (9,) else "tool.pytest.ini_options"
    project.write("pyproject.toml", f"[{table}]\n{settings}")
    output = call("cases", *ENGINE, "-c", "pyproject.toml")[1]
    assert "2 failed" in output and "2 cases in a row" in output


@pytest.mark.parametrize("flag", ["--mtg-command", pytest.param("--mtg-engine", marks=slow)])
def test_an_empty_option_is_refused(call, flag):
    status, output = call("--mtg-library", flag, "")
    assert status == 4 and f"{flag} is empty" in output


@slow
@pytest.mark.parametrize("flags", [["--mtg-engine", "oracle"], ["--mtg-engine", "oracle", "-n", "1"], []])
def test_a_library_test_is_run_by_its_id(project, call, flags):
    project.cases(a="wrong")
    project.write("deep/down/conftest.py", FIXTURE.replace("return Puppet", "return 'oracle'"))
    status, output = call("mtg-library::exerted-attacker-stays-tapped-once-2026", *flags)
    assert status == 0 and " 1 passed in " in output
