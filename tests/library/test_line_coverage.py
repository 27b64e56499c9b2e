"""The library alone runs nearly all of the oracle's rules."""

import subprocess
import sys
from pathlib import Path

import pytest

import mtg_oracle

pytestmark = pytest.mark.slow

ORACLE = Path(mtg_oracle.__file__).parent
NOT_RULES = ("grammar", "vocabulary", "effects")  # these are as wide as the card pool
# The others hold the grammar of keywords, and costs and conditions that only some card has.
CORE = ("state", "layers", "events", "combat", "turn")


def test_the_library_executes_most_lines_of_the_rules_modules(tmp_path):
    def coverage(*arguments):
        command = [sys.executable, "-m", "coverage", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    omit = ",".join(str(ORACLE / folder / "*") for folder in NOT_RULES)
    played = coverage(
        "run", f"--source={ORACLE}", f"--omit={omit}", "-m", "mtg_conformance", "run", "--jobs=1"
    )
    assert played.returncode == 0, played.stdout + played.stderr
    report = coverage("report", "--show-missing", "--precision=2", "--fail-under=90")
    print(report.stdout)
    assert report.returncode == 0
    core = ",".join(str(ORACLE / folder / "*") for folder in CORE)
    assert coverage("report", f"--include={core}", "--fail-under=95").returncode == 0
