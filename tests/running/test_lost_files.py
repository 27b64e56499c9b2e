"""No slip on the command line, and no broken engine, costs a file."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from mtg_conformance.known_failures import Entry, read, update
from support.runs import PUPPET

UPDATE = ("--known-failures", "known.yaml", "--update-known-failures")
WRITERS = {
    "report": ("run", "cases", "--json"),
    "junit": ("run", "cases", "--junit"),
    "page": ("compare", "new.json", "--html"),
    "tables": ("compare", "new.json", "--markdown"),
    "list": ("list", "cases", "--json"),
    "coverage": ("coverage", "cases", "--summary", "--json"),
    "cards": ("cards", "Shock", "--json"),
}
ALIKE = [
    ("page", ("run", "cases", "--html")),
    ("page", ("merge", "new.json", "--html")),
    ("report", ("merge", "new.json", "--json")),
    ("junit", ("merge", "new.json", "--junit")),
]


def test_a_file_is_replaced_only_by_its_own_kind(here):
    here.cases(a="right")
    here.invoke("run", "cases", "--json", "new.json", *UPDATE)
    here.invoke("run", "cases", "--known-failures", "known.json", "--update-known-failures")
    here.write("mine.yaml", here.read("cases/a.yaml"))
    here.write("mine.json", '[{"id": "a", "editions": {}, "players": {}}]')
    here.write("README.md", "# Mine\n")
    for kind, call in WRITERS.items():
        here.write(kind, "")  # as from mktemp
        assert here.invoke(*call, kind).exit_code == 0
    names = (*WRITERS, "known.yaml", "known.json", "mine.yaml", "mine.json", "README.md")
    for kind, call in (*WRITERS.items(), *ALIKE):
        for name in names:
            before, done = here.read(name), here.invoke(*call, name)
            if name == kind:
                assert done.exit_code == 0, call
            else:
                assert (done.exit_code, here.read(name)) == (2, before), (call, name)
                assert f"{name}: cannot be written: it exists and is not" in done.stderr


@pytest.mark.parametrize("name", ["cases/a.yaml", "report.json"])
def test_another_kind_of_file_is_not_updated_as_known_failures(here, name):
    here.cases(a="right")
    here.invoke("run", "cases", "--json", "report.json")
    before = here.read(name)
    assert here.invoke("run", "cases", "--known-failures", name, "--update-known-failures").exit_code == 2
    assert here.read(name) == before


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (("cards", "Forest", "Shock", "--export"), "shock.yaml"),
        (("run", "cases", "--record"), "a.2026.jsonl"),
    ],
)
def test_a_folder_of_output_replaces_only_its_own_kind(here, call, name):
    here.cases(a="right")
    assert [here.invoke(*call, "out").exit_code for _ in range(2)] == [0, 0]
    mine = here.write(f"out/{name}", here.read("cases/a.yaml"))
    assert here.invoke(*call, "out").exit_code == 2
    assert mine.read_text() == here.read("cases/a.yaml")


@pytest.mark.parametrize(
    ("variable", "value", "flags"),
    [
        ("PUPPET_EDITIONS", "2025", []),
        ("PUPPET_EDITIONS", "2025", ["--shard", "1/2"]),
        ("PUPPET_EDITIONS", "", []),
        ("PUPPET", "right=shock wrong=shock", []),
        ("PUPPET", "right=crash wrong=crash", ["--max-errors", "1"]),
    ],
)
def test_an_update_after_nothing_was_checked_changes_nothing(here, monkeypatch, variable, value, flags):
    here.cases(a="right", b="wrong")
    here.invoke("run", "cases", *PUPPET, *UPDATE)
    before = here.read("known.yaml")
    monkeypatch.setenv(variable, value)
    assert here.invoke("run", "cases", *PUPPET, *UPDATE, *flags).exit_code == 1
    assert here.read("known.yaml") == before


@pytest.mark.parametrize("choice", [["cases/a.yaml"], ["cases", "--shard", "1/2"]])
def test_a_chosen_case_can_be_listed_as_unsupported(here, choice):
    here.cases(a="shock", b="right")
    here.invoke("run", *choice, *PUPPET, *UPDATE)
    assert read(Path("known.yaml")).listed("a", "2026") == "unsupported"


def test_updates_at_once_lose_no_entry_and_leave_no_other_file(tmp_path):
    path = tmp_path / "new" / "known.yaml"

    def add(id):
        def change():
            time.sleep(0.05)  # for the others to read the file, if they can
            known.entries[id] = Entry({"2026": "fail"})

        update(known := read(path, may_be_new=True), change)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, "abcd"))
    assert (list(read(path).entries), os.listdir(path.parent)) == (list("abcd"), ["known.yaml"])
