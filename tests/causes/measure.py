"""Prints the figures of docs/causes.md. Run `PYTHONPATH=tests python tests/causes/measure.py`."""

from itertools import combinations

import yaml

from mtg_conformance.cases.selection import is_under
from mtg_conformance.reports.causes import causes
from support.causes import report_of
from support.library import library
from support.pages import ROOT
from support.wrong_engines import WRONG_ENGINES

FEW = 3


def pairs(engine):
    entries = yaml.safe_load((ROOT / "known-failures" / f"{engine}.yaml").read_text("utf-8"))["cases"]
    both = list(combinations((each for each in entries.values() if "fail" in each), 2))
    grouped = [one["note"] == other["note"] for one, other in both if one["cause"] == other["cause"]]
    sharing = sum(one["note"] == other["note"] for one, other in both)
    return f"{engine}: {len(grouped)} pairs grouped, {sharing} share a note, {sum(grouped)} both"


def main():
    for path in sorted((ROOT / "known-failures").glob("*.yaml")):
        if path.stem in ("phase", "xmage", "argentum"):
            print(pairs(path.stem))
    cases = [case for case in library() if "2026" in case.editions]
    named = few = 0
    for name, engine in WRONG_ENGINES.items():
        found = causes(report_of(engine(), cases))
        names_it = any(is_under(a, b) or is_under(b, a) for a in found[0].rules for b in engine.rules)
        named, few = named + names_it, few + (names_it and len(found) <= FEW)
        print(f"{name}: {len(found)} causes; {found[0].heading}", flush=True)
    print(f"The largest cause names a rule of the fault for {named}, and {few} of those have at most {FEW}.")


if __name__ == "__main__":
    main()
