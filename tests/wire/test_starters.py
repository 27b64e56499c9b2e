import json
import shlex
import shutil
import sys
from collections import Counter

import pytest
from click.testing import CliRunner

from mtg_conformance.cli import main

NEEDS_NODE = pytest.mark.skipif(shutil.which("node") is None, reason="needs Node")
LANGUAGES = ["python", pytest.param("node", marks=NEEDS_NODE)]


def cli(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def generated(folder, language="python", change=None):
    """The command of a new adapter, with one piece of its source replaced."""
    assert cli("new-adapter", folder, "--language", language).exit_code == 0
    script = folder / ("adapter.py" if language == "python" else "adapter.js")
    if change:
        assert change[0] in script.read_text()
        script.write_text(script.read_text().replace(*change))
    return shlex.join([sys.executable, "-E", str(script)] if language == "python" else ["node", str(script)])


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_new_adapter_passes_the_check(tmp_path, language):
    result = cli("check-adapter", "--command", generated(tmp_path / "my adapter", language))
    assert {line.split()[0] for line in result.output.splitlines()[:-1]} == {"ok"}
    assert result.exit_code == 0


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_a_new_adapter_passes_some_of_the_library_and_fails_none(tmp_path, language):
    result = cli("run", "--command", generated(tmp_path, language), "--json", tmp_path / "report.json")
    verdicts = Counter(
        each["verdict"] for each in json.loads((tmp_path / "report.json").read_text())["results"]
    )
    assert set(verdicts) == {"pass", "unsupported"}
    assert verdicts["pass"] >= 10
    assert result.exit_code == 0


def test_a_new_adapter_overwrites_nothing(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert cli("new-adapter", tmp_path).exit_code == 2
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("README.md", "mine")]


@pytest.mark.parametrize(
    ("change", "diagnosis"),
    [
        ((", flush=True", ""), "flush standard output after each reply"),
        (("    request: Json = {}", "    print('Loading', file=wire)"), "write logs to standard error"),
        (('"id": request["id"]', '"id": 1'), "the wrong request number"),
        (('"zone": card.zone,', ""), "missing required field `zone`"),
        (('"version": "0.1", ', ""), "missing required field `version`"),
        (('tapped=placed["tapped"]', "tapped=False"), "zones, life, tapping and damage"),
        (('zone=placed["zone"]', 'zone="battlefield"'), "in its zone"),
        (('"counters"]\n        return', '"counter"]\n        return'), 'did you mean "counters"?'),
        (('["tokens", ', '["pass", "mana-pool", "tokens", '), "not checked: a pass hands priority on"),
        (('["2026"]', '["2025"]'), "it follows an edition"),
        (
            ('raise Unsupported(f"the engine does not know {name}"', 'raise KeyError(f"{name}"'),
            "as `missing`",
        ),
        (("        self.game.perform_state_based_actions()\n", ""), "until the action `begin`"),
    ],
)
def test_the_check_names_an_adapters_fault(tmp_path, change, diagnosis):
    result = cli("check-adapter", "--command", generated(tmp_path, change=change), "--timeout", 2)
    assert diagnosis in result.output
    assert result.exit_code == (0 if "not checked" in diagnosis else 1)


def test_the_check_notes_a_field_that_may_be_left_out(tmp_path):
    result = cli("check-adapter", "--command", generated(tmp_path, change=('"power": power,', "")))
    assert "missing fields: an object's power" in result.output
    assert result.exit_code == 0


def test_the_oracle_passes_every_check():
    result = cli("check-adapter")
    assert {line.split()[0] for line in result.output.splitlines()[:-1]} == {"ok"}
