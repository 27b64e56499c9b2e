"""What was written against a release keeps working, and what it stored opens whole.

The folder 0.1.0 holds what that release wrote or accepted. Its files are never edited to make a test pass.
`library.yaml` is a sample of its library that uses every key that the library used.
"""

import json
import shlex
import shutil
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from mtg_conformance.cli import main
from support.surface import surface

RELEASE = Path(__file__).parent / "0.1.0"
PYTHON = shlex.join([sys.executable, "-E", "python-adapter/adapter.py"])
NODE = pytest.param(
    "node node-adapter/adapter.js", marks=pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
)


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(RELEASE, tmp_path / "release"))


def succeeds(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def lost(old, new):
    """What `old` holds and `new` does not."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [each for key in old for each in (lost(old[key], new[key]) if key in new else [key])]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [each for pair in zip(old, new, strict=True) for each in lost(*pair)]
    return [] if old == new else [old]


def test_no_name_argument_or_flag_is_gone_and_none_is_newly_required():
    then, now = set(Path("surface.txt").read_text().splitlines()), set(surface())
    assert {line for line in then - now if not line.startswith("required")} == set()
    owners = {line.split()[1] for line in then}
    assert {line for line in now - then if line.startswith("required") and line.split()[1] in owners} == set()


def test_its_cases_still_pass():
    succeeds("run", "library.yaml", "--strict")


@pytest.mark.parametrize("adapter", [PYTHON, NODE], ids=["python", "node"])
def test_its_starter_adapters_pass_the_check_and_fit_its_known_failures(adapter):
    succeeds("check-adapter", "--command", adapter)
    output = succeeds("run", "cases.yaml", "--command", adapter, "--known-failures", "known-failures.yaml")
    assert "1 passed, 1 known failure, 1 unsupported" in output


def test_an_update_keeps_every_line_of_its_known_failures():
    file = Path("known-failures.yaml")
    before = file.read_text().splitlines()
    Path("new.yaml").write_text("players: {a: {}, b: {}}\nexpect: {players: {a: {life: 1}}}")
    update = ("--known-failures", file.name, "--update-known-failures")
    succeeds("run", "cases.yaml", "new.yaml", "--command", PYTHON, *update)
    after = file.read_text().splitlines()
    assert "  new:" in after
    assert [line for line in before if line not in after] == []


def test_its_report_opens_whole():
    succeeds("merge", "report.json", "--json", "again.json", "--junit", "junit.xml", "--html", "page.html")
    assert lost(*(json.loads(Path(name).read_text()) for name in ("report.json", "again.json"))) == []
    assert "Got worse: 0 results" in succeeds("compare", "report.json", "again.json")


@pytest.mark.parametrize(("file", "engine"), [("starter.jsonl", ("--command", PYTHON)), ("oracle.jsonl", ())])
def test_its_recordings_replay(file, engine):
    calls = Path(file).read_text().count('"call":')
    assert f"{calls} calls replayed, 0 not as recorded" in succeeds("replay", file, *engine)
