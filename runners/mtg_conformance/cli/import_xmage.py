"""`import-xmage`: XMage's own tests as case files."""

import json
import sys
from collections import Counter
from pathlib import Path

import click

from mtg_conformance.cards import CardSource
from mtg_conformance.cli.options import cards_option, output_option
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files.kinds import beginning_with, json_with
from mtg_conformance.files.text import counted, printable
from mtg_conformance.files.writing import check_replaceable, check_writable, write_atomically
from mtg_conformance.importing.java.classes import Classes
from mtg_conformance.importing.suite import HEADER, Outcome, Test, imported, tests_in

_IMPORTED = beginning_with("an imported case", HEADER.strip().encode())
_LISTING = json_with("a list of imported tests", "test")
_LEFT_OUT = "left-out.txt"
_REASONS = beginning_with("a list of tests that were left out", rb"Left out by import-xmage")


@click.command()
@click.argument("folder", type=click.Path(exists=True, path_type=Path), metavar="DIR")
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The folder for the case files.",
)
@cards_option
@output_option(
    "--json", "listing", "List every test, with its case's id or the reason it has none.", _LISTING
)
def command(folder: Path, out: Path, cards: Path | None, listing: Path | None) -> None:
    """Translate the tests of an XMage checkout into case files, tagged `imported`.

    DIR is the checkout, or any folder or file of its tests. The tests that are left out are listed with their
    reasons in left-out.txt, beside the cases.
    """
    if cards is None:
        raise click.UsageError("Give --cards: XMage's commands are matched against the cards' rules text.")
    source, classes = CardSource(cards), Classes(_java_files(folder))
    tests = list({test.id: test for test in tests_in(classes)}.values())
    if not tests:
        raise InvalidInput(Problem("holds no Java test; name an XMage checkout, or its Mage.Tests", folder))
    check_writable(out / _LEFT_OUT)
    check_replaceable(out / _LEFT_OUT, _REASONS)
    for test in tests:
        check_replaceable(out / test.file, _IMPORTED)
    outcomes = []
    with click.progressbar(tests, label="Importing", file=sys.stderr) as each_test:
        for test in each_test:
            outcomes.append(outcome := imported(test, classes, source))
            if outcome.text:
                write_atomically(out / test.file, outcome.text)
            else:
                (out / test.file).unlink(missing_ok=True)  # an earlier import's
    _report(list(zip(tests, outcomes, strict=True)), out, listing)


def _java_files(folder: Path) -> list[Path]:
    """Of a whole checkout, only the tests: its cards are 30,000 more files."""
    tests = folder / "Mage.Tests"
    found = [folder] if folder.is_file() else (tests if tests.is_dir() else folder).rglob("*.java")
    return sorted(filter(Path.is_file, found))


def _report(results: list[tuple[Test, Outcome]], out: Path, listing: Path | None) -> None:
    lines = [f"{test.name}: {outcome.reason}\n" for test, outcome in results if outcome.reason]
    write_atomically(out / _LEFT_OUT, "".join(["Left out by import-xmage:\n", *lines]))
    if listing:
        entries = [
            {"test": test.name} | ({"reason": outcome.reason} if outcome.reason else {"id": test.id})
            for test, outcome in results
        ]
        write_atomically(listing, json.dumps(entries, indent=1) + "\n")
    click.echo(
        printable(f"Imported {len(results) - len(lines)} of {counted(len(results), 'test')} into {out}")
    )
    if lines:
        click.echo(printable(f"Left out, as {out / _LEFT_OUT} lists:"))
    for kind, count in Counter(outcome.kind for _, outcome in results if outcome.reason).most_common():
        click.echo(f"{count:>6}  {kind}")
