"""How many of the wrong engines the fuzzer finds by itself: `python tests/fuzzing/find_wrong_engines.py`.

Every engine gets the games that `fuzz --seed 0 --edition 2026` deals, so each game is made only once.
"""

import statistics
import sys
from functools import cache
from pathlib import Path

import click

sys.path.insert(0, str(Path(__file__).parents[1]))

from mtg_conformance.engines import Engine
from mtg_conformance.fuzzing.findings import Finding
from mtg_conformance.fuzzing.fuzzer import Fuzzer, Settings
from mtg_conformance.running.session import Session
from support.wrong_engines import WRONG_ENGINES


def fuzzer_for(factory=None, seed=0):
    engine = Engine(factory=factory)
    return Fuzzer(Settings(engine, seed, "2026"), Session(engine))


def size(finding):
    """Its nonland cards and its steps."""
    zones = [zone for player in finding.case["players"].values() for zone in player.values()]
    entries = [entry for zone in zones if isinstance(zone, list) for entry in zone]
    names = [entry if isinstance(entry, str) else entry.get("card", "") for entry in entries]
    lands = ("Plains", "Island", "Swamp", "Mountain", "Forest")
    return sum(name.lstrip("0123456789 ") not in lands for name in names), len(finding.case.get("script", []))


@click.command()
@click.option("--count", default=2000, show_default=True, help="The most games for one engine.")
@click.option("--show", is_flag=True, help="Print each finding.")
def main(count, show):
    games = cache(fuzzer_for().game)
    left = {name: fuzzer_for(engine) for name, engine in WRONG_ENGINES.items()}
    for fuzzer in left.values():
        fuzzer.game = games
    sizes = []
    for number in range(count):
        for name, fuzzer in list(left.items()):
            finding = fuzzer.trial(number).outcome == "diverged" and fuzzer.shrunk(number)
            if isinstance(finding, Finding):
                del left[name]
                sizes.append(size(finding))
                click.echo(
                    f"{len(sizes):2} {name}: game {number + 1}, {sizes[-1][0]} cards, {sizes[-1][1]} steps"
                )
                click.echo(finding.text * show, nl=False)
        games.cache_clear()
    cards, steps = (statistics.median(each) for each in zip(*sizes, strict=True))
    click.echo(
        f"{len(sizes)} of {len(WRONG_ENGINES)} found; the median has {cards:g} cards and {steps:g} steps"
    )
    click.echo(f"Not found: {', '.join(left) or 'none'}")


if __name__ == "__main__":
    main()
