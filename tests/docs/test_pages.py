"""The README and the docs, held to the product: their commands, cases, case ids and links."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from mtg_conformance import bundled
from mtg_conformance.cli import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.S | re.M)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def shell(command, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path}
    done = subprocess.run(command, shell=True, cwd=folder, env=environment, text=True, stdout=-1, stderr=-2)
    return done.stdout


def blocks(page):
    """Each with the file that the words just before it say to save it as."""
    text = page.read_text(encoding="utf-8")
    for found in BLOCK.finditer(text):
        saved = re.search(r"(?i)saved?\b[^`]*\bas\s+`([^`]+)`:\s*$", text[: found.start()][-200:])
        yield found[1], found[2], saved and saved[1]


@each_page
def test_commands_print_the_lines_shown_and_cases_pass(page, tmp_path):
    for number, (language, text, saved_as) in enumerate(blocks(page)):
        is_case = language == "yaml" and re.search(r"^players:", text, re.M)
        if saved_as or is_case:
            file = tmp_path / (saved_as or f"example-{number}.yaml")
            file.parent.mkdir(exist_ok=True)
            file.write_text(text, encoding="utf-8")
            if is_case:
                assert re.search(
                    r"^oracle \S+: \d+ passed$", shell(f"mtg-conformance run {file}", tmp_path), re.M
                )
        for command, shown in (
            re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.M) if language == "console" else ()
        ):
            output = shell(command, tmp_path)
            printed = (line.rstrip() for line in output.splitlines())
            assert "Traceback" not in output
            assert all(line in printed for line in shown.splitlines() if line), f"{command}\n{output}"


@each_page
def test_calls_that_need_an_engine_of_the_readers_are_well_formed(page):
    for language, text, _ in blocks(page):
        for call in re.findall(r"mtg-conformance ((?:.*\\\n)*.*)", text) if language == "sh" else ():
            name, *words = shlex.split(call.replace("\\\n", " "), comments=True)
            flags = {flag for option in main.get_command(None, name).params for flag in option.opts}
            assert {word for word in words if word.startswith("-")} <= flags, call


@each_page
def test_links_and_case_ids_lead_somewhere(page):
    text = BLOCK.sub("", page.read_text(encoding="utf-8"))
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", text):
        assert (page.parent / target).exists(), target
    ids = set((bundled.CASES / "ids.txt").read_text().split())
    assert set(re.findall(r"`(?:-k )?([a-z]+(?:-[a-z]+){3,})`", text)) <= ids
