"""The results page, held to the known-failures files. Run as a script, this prints the page's lists."""

import re
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

import pytest
import yaml

from mtg_conformance import load_cases

library = cache(load_cases)

ROOT = Path(__file__).parents[2]
ENGINES = ("xmage", "phase")
each_engine = pytest.mark.parametrize("engine", ENGINES)


def entries(engine):
    return yaml.safe_load((ROOT / "known-failures" / f"{engine}.yaml").read_text("utf-8"))["cases"]


def fault_table(engine):
    """A row for each fault, general ones first, with the first of the cases that show it."""
    cases = defaultdict(list)
    for id, entry in entries(engine).items():
        if "fail" in entry:
            cases[entry["fault"], str(entry["rule"]), entry["note"]].append(id)

    def order(fault):
        return fault[0] == "card", [int(number) for number in re.findall(r"\d+", fault[1])], fault[1:]

    rows = [
        f"| {rule} | {kind} | {note} | {len(ids)} | `mtg-conformance run --engine {engine} -k {ids[0]}` |"
        for kind, rule, note in sorted(cases, key=order)
        for ids in [cases[kind, rule, note]]
    ]
    return "\n".join(["| Rule | In | Fault | Cases | Shown by |", "|---|---|---|---|---|", *rows, ""])


@each_engine
def test_the_page_lists_every_fault(engine):
    assert fault_table(engine) in (ROOT / "docs" / "results.md").read_text("utf-8")


@each_engine
@pytest.mark.parametrize("page", ["README.md", "docs/results.md"])
def test_the_scores_are_current(engine, page):
    total = sum("2026" in case.editions for case in library())
    counts = Counter("fail" if "fail" in entry else "unsupported" for entry in entries(engine).values())
    score = f"| {total - counts.total():,} | {counts['fail']} | {counts['unsupported']} |"
    assert score in (ROOT / page).read_text("utf-8")


if __name__ == "__main__":
    print(*map(fault_table, ENGINES), sep="\n")
