"""The library on phase.rs, against the committed known failures."""

import json
from pathlib import Path

import pytest
import yaml

from support.runs import Project

ROOT = Path(__file__).parents[2]
FILE = ROOT / "known-failures" / "phase.yaml"
FAILURES = {
    id: entry for id, entry in yaml.safe_load(FILE.read_text("utf-8"))["cases"].items() if "fail" in entry
}
EDITION = "2026-11"  # the one that the engine follows
SHARDS = 4  # so that workers can share the library


@pytest.mark.slow
@pytest.mark.parametrize("shard", range(1, SHARDS + 1))
def test_the_library_runs_green_against_the_file(corpus, tmp_path, shard):
    project = Project(tmp_path)
    chosen = "--engine", "phase", "--edition", EDITION, "--shard", f"{shard}/{SHARDS}"
    with project.start("run", *chosen, "--known-failures", FILE, "--json", "report.json") as run:
        output, errors = run.communicate()
    assert run.returncode == 0, output + errors
    verdicts = {
        result["id"]: result["verdict"] for result in json.loads(project.read("report.json"))["results"]
    }
    assert set(verdicts.values()) == {"pass", "known-failure", "unsupported"}
    listed = {id for id, entry in FAILURES.items() if id in verdicts and EDITION in entry["fail"]}
    assert {id for id, verdict in verdicts.items() if verdict == "known-failure"} == listed


def test_each_failure_names_a_real_rule_its_cause_and_where_the_fault_lies():
    numbers = set((ROOT / "cases" / "_rules" / "numbers-2026.txt").read_text("utf-8").split())
    untraced = [
        id
        for id, entry in FAILURES.items()
        if not (str(entry.get("rule")) in numbers and all(map(entry.get, ("cause", "fault", "note"))))
    ]
    assert untraced == []


def test_the_faults_that_the_documents_examples_show_are_caught():
    assert {
        "triggers-wait-for-every-round-of-state-based-actions",  # Master of Waves
        "delayed-trigger-destroys-what-a-dead-blocker-blocked",  # Defiant Vanguard
        "one-lichs-mirror-replaces-two-losses",
    } <= FAILURES.keys()
