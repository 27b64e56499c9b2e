"""The results page, held to the known-failures files. Run as a script, this prints the page's lists."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest
import yaml

from mtg_conformance import load_cases

library = cache(load_cases)

ROOT = Path(__file__).parents[2]
ENGINES = {"xmage": ("XMage", "2026"), "argentum": ("Argentum", "2026"), "phase": ("phase.rs", "2026-11")}
MOST_FAULTS = 8
each_engine = pytest.mark.parametrize("engine", ENGINES)


@cache
def failures(engine):
    entries = yaml.safe_load((ROOT / "known-failures" / f"{engine}.yaml").read_text("utf-8"))["cases"]
    return {id: each for id, each in entries.items() if ENGINES[engine][1] in map(str, each.get("fail", ()))}


def fault_table(engine):
    """A row for each of the faults that fail the most cases, with the first of those."""
    cases = defaultdict(list)
    for id, entry in failures(engine).items():
        cases[str(entry["rule"]), entry["note"]].append(id)
    rows = [
        f"| {len(ids)} | {rule} | {note} | `mtg-conformance run --engine {engine} -k {ids[0]}` |"
        for (rule, note), ids in sorted(cases.items(), key=lambda fault: (-len(fault[1]), fault[0]))
    ]
    return "\n".join(["| Cases | Rule | Fault | Shown by |", "|---|---|---|---|", *rows[:MOST_FAULTS], ""])


@each_engine
def test_the_page_lists_the_largest_faults(engine):
    assert fault_table(engine) in (ROOT / "docs" / "results.md").read_text("utf-8")


@each_engine
@pytest.mark.parametrize("page", ["README.md", "docs/results.md"])
@pytest.mark.slow
def test_the_scores_are_current(engine, page):
    name, edition = ENGINES[engine]
    row = re.search(rf"^\| \[?{name}.* \| {edition} \| (.*) \|$", (ROOT / page).read_text("utf-8"), re.M)
    passed, failed, unsupported = map(int, row[1].replace(",", "").split(" | "))
    assert failed == len(failures(engine))
    assert passed + failed + unsupported == sum(edition in case.editions for case in library())


if __name__ == "__main__":
    print(*map(fault_table, ENGINES), sep="\n")
