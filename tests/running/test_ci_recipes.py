"""The CI jobs and the Python in docs/ci.md, run as they are written."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from mtg_conformance.known_failures import read

PAGE = (Path(__file__).parents[2] / "docs" / "ci.md").read_text(encoding="utf-8")


def block(words):
    [found] = [
        text for text in re.findall(r"^```(?:yaml|python)\n(.*?)^```", PAGE, re.S | re.M) if words in text
    ]
    return found


@pytest.fixture
def shell(project):
    """Runs a job's command in a project whose adapter serves the oracle, on one case for brevity."""
    project.write("my-cases/shock.yaml", block("id: shock"))
    project.write("my-adapter", "#!/bin/sh\nexec mtg-conformance serve\n").chmod(0o755)
    project.write("known-failures.yaml", "format: 1\n")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def run(command):
        if not command.startswith("pip install"):
            command = command.replace("mtg-conformance run", "mtg-conformance run my-cases")
            environment = os.environ | {"PATH": path, "GITHUB_STEP_SUMMARY": "summary.md"}
            subprocess.run(["sh", "-ec", command], cwd=project.folder, env=environment, check=True)

    return run


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_the_github_workflow_passes_actionlint(project):
    done = subprocess.run(["actionlint", project.write("ci.yml", block("runs-on"))], capture_output=True)
    assert (done.returncode, done.stdout) == (0, b"")


def test_the_github_workflow_ends_with_a_summary_and_reports(project, shell):
    for job in yaml.safe_load(block("runs-on"))["jobs"].values():
        for shard in job.get("strategy", {}).get("matrix", {}).get("shard", [0]):
            for step in filter(lambda step: "run" in step, job["steps"]):
                shell(step["run"].replace("${{ matrix.shard }}", str(shard)))
    assert "3 of 3" in project.read("summary.md")
    assert 'tests="3"' in project.read("junit.xml")


def test_the_gitlab_job_leaves_its_artifacts(project, shell):
    job = yaml.safe_load(block("artifacts:"))["conformance"]
    for command in job["script"]:
        shell(command)
    for name in (*job["artifacts"]["paths"], job["artifacts"]["reports"]["junit"]):
        assert "shock" in project.read(name)


def test_the_known_failures_example_is_valid(project):
    [entry] = read(project.write("known.yaml", block("fault: rule"))).entries.values()
    assert (entry.verdicts, entry.rule) == ({"2026": "fail"}, "704.5j")


def test_the_python_examples_run(project, shell):
    project.write("conftest.py", block("def mtg_engine"))
    project.write("example.py", block("open_engine(") + "print(result.id)")
    assert "3 passed" in project.call("my-cases", module="pytest").stdout
    assert project.call(module="example").stdout == "shock\n"


def test_no_action_runs_on_node_20():
    first_on_24 = {"checkout": 5, "setup-python": 6, "upload-artifact": 6, "download-artifact": 7}
    used = re.findall(r"actions/([\w-]+)@v(\d+)", PAGE)
    assert used and [name for name, version in used if int(version) < first_on_24[name]] == []
