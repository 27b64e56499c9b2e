import json
import shlex
import shutil
import subprocess
import sys
from collections import Counter

import pytest
from click.testing import CliRunner

from mtg_conformance.cli import main
from mtg_conformance.starters import STARTERS


def needing(language, program, *marks):
    absent = pytest.mark.skipif(shutil.which(program) is None, reason=f"needs {program}")
    return pytest.param(language, marks=[absent, *marks])


COMPILED = [needing(*each, pytest.mark.slow) for each in (("java", "javac"), ("rust", "cargo"), ("go", "go"))]
LANGUAGES = ["python", needing("node", "node"), *COMPILED]
# For each language, the line that begins the toy's work, and code to put before it that prints and asks.
ASKING = {
    "python": (
        "self.game.perform_state_based_actions()",
        """print("noise")
        [kept] = ask({"kind": "keep", "by": "p1", "options": ["c1", "c2"], "min": 1, "max": 1})
        self.game.cards[kept].damage = 1
        """,
    ),
    "node": (
        "engine.performStateBasedActions(",
        """console.log("noise");
        const [kept] = await ask({ kind: "keep", by: "p1", options: ["c1", "c2"], min: 1, max: 1 });
        this.game.cards.get(kept).damage = 1;""",
    ),
    "java": (
        "game.performStateBasedActions()",
        """System.out.println("noise");
        var options = List.of("c1", "c2");
        var question = Wire.object("kind", "keep", "by", "p1", "options", options, "min", 1, "max", 1);
        game.cards.get(runner.ask(question).texts().get(0)).damage = 1;""",
    ),
    "rust": (
        "self.game.perform_state_based_actions()",
        """println!("noise");
        let kept = _ask(json!({"kind": "keep", "by": "p1", "options": ["c1", "c2"], "min": 1, "max": 1}))?;
        self.game.cards.get_mut(text(&kept[0])).unwrap().damage = 1;""",
    ),
    "go": (
        "a.game.performStateBasedActions()",
        """var kept []string
        question := Object{"kind": "keep", "by": "p1", "options": []string{"c1", "c2"}, "min": 1, "max": 1}
        if err := ask(question, &kept); err != nil { return nil, err }
        a.game.cards[kept[0]].damage = 1
        """,
    ),
}
QUESTIONS = """
id: unanswered
players: {alice: {battlefield: [Grizzly Bears, Hill Giant]}, bob: {}}
expect: {result: ongoing}
---
id: answered
players:
  alice:
    battlefield: [Grizzly Bears, {as: odd, token: {name: 'Æ "ox" \\ 🐂', types: [Creature], pt: 2/2}}]
  bob: {}
start: {choices: [{keep: odd, optional: true}]}
expect: {objects: {odd: {damage: 1, current_name: 'Æ "ox" \\ 🐂'}}}
"""


def cli(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def generated(folder, language="python", change=None):
    """The command of a new adapter, built as `new-adapter` says, with one piece of its source replaced."""
    result = cli("new-adapter", folder, "--language", language)
    *builds, check, _ = (shlex.split(line) for line in result.output.splitlines() if line.startswith("  "))
    if change:
        sources = (folder / name for name in STARTERS[language].files)
        source = next(each for each in sources if change[0] in each.read_text())
        source.write_text(source.read_text().replace(*change))
    for build in builds:
        subprocess.run(build, check=True)
    return (
        shlex.join([sys.executable, "-E", str(folder / "adapter.py")]) if language == "python" else check[-1]
    )


def verdicts(report):
    return {
        (each["id"], each["edition"]): each["verdict"] for each in json.loads(report.read_text())["results"]
    }


@pytest.fixture(scope="module", autouse=True)
def one_rust_build(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARGO_TARGET_DIR", str(tmp_path_factory.mktemp("target")))
        yield


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_new_adapter_passes_the_check(tmp_path, language):
    result = cli("check-adapter", "--command", generated(tmp_path / "my adapter", language))
    assert {line.split()[0] for line in result.output.splitlines()[:-1]} == {"ok"}
    assert result.exit_code == 0


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_a_new_adapter_passes_some_of_the_library_and_fails_none(tmp_path, language):
    chosen = ("--tag", "position-only", "--json", tmp_path / "report.json")
    result = cli("run", "--command", generated(tmp_path, language), *chosen)
    counts = Counter(verdicts(tmp_path / "report.json").values())
    assert set(counts) == {"pass", "unsupported"}
    assert counts["pass"] >= 10
    assert result.exit_code == 0


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_wire_of_a_new_adapter_carries_questions_aborts_and_any_text(tmp_path, language):
    work, asking = ASKING[language]
    command = generated(tmp_path / "new", language, (work, asking + work))
    (tmp_path / "cases.yaml").write_text(QUESTIONS, "utf-8")
    cli("run", tmp_path / "cases.yaml", "--command", command, "--json", tmp_path / "report.json")
    assert verdicts(tmp_path / "report.json") == {
        ("unanswered", "2026"): "fail",
        ("answered", "2026"): "pass",
    }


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
