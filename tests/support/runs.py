"""A project folder in which the command line is run on the puppet engine, as a user would run it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from mtg_conformance.cli import main
from support.forked import run_module

SEARCH_PATH = os.pathsep.join(filter(None, [str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH")]))
PUPPET = ("--engine", "support.puppet:Puppet")
CASE = """\
id: {id}
title: The title of {id}
why: Nothing happens, so life stays.
rules: [119.1]
editions: {editions}
players:
  {deed}: {{hand: []}}
  bob: {{}}
expect:
  players: {{bob: {{life: 20}}}}
"""


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.log = folder / "puppet.log"
        self.environment = os.environ | {
            "PYTHONPATH": SEARCH_PATH,
            "PUPPET_LOG": str(self.log),
        }

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def cases(self, editions="{from: 2026}", folder="cases", **deeds):
        for id, deed in deeds.items():
            self.write(f"{folder}/{id}.yaml", CASE.format(id=id, deed=deed, editions=editions))

    def start(self, *arguments, module="mtg_conformance", **environment):
        return subprocess.Popen(
            [sys.executable, "-m", module, *map(str, arguments)],
            cwd=self.folder,
            env=self.environment | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def call(self, *arguments, module="mtg_conformance", fresh=False, **environment):
        """`fresh` starts a new interpreter, for a test of what is imported."""
        words, environment = list(map(str, arguments)), self.environment | environment
        done = run_module(module, words, self.folder, environment, fresh)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def invoke(self, *arguments):
        """In this process, which is quicker. The folder must be the working one."""
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    def run(self, *arguments, path="cases", report="report.json", **environment):
        return self.call("run", path, *PUPPET, "--json", report, *arguments, **environment)

    def report(self, name="report.json"):
        return json.loads(self.read(name))

    def verdicts(self, name="report.json"):
        return {result["id"]: result["verdict"] for result in self.report(name)["results"]}

    def events(self):
        return self.log.read_text().splitlines() if self.log.exists() else []


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture
def here(project, monkeypatch):
    """A project whose folder is the working one."""
    monkeypatch.chdir(project.folder)
    monkeypatch.setenv("PUPPET_LOG", str(project.log))
    return project
