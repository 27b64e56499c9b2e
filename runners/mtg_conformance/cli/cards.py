"""`cards`: what the oracle makes of cards."""

import json
import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click
import yaml

from mtg_conformance.adapters.oracle.cards import oracle_card
from mtg_conformance.cards import CardSource, pool
from mtg_conformance.cards.names import face_names, slug
from mtg_conformance.cli.options import cards_option, output_option
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files import kinds
from mtg_conformance.files.text import counted, one_line, printable
from mtg_conformance.files.writing import check_replaceable, write_atomically
from mtg_conformance.processes.pool import parallel_map
from mtg_conformance.protocol import Card
from mtg_oracle.cards.definitions import dump_card
from mtg_oracle.errors import NotSupported

_WORTH_PROCESSES = 2000  # cards
_CLAUSES_SHOWN = 25
_LIST = kinds.json_with("a list of cards", "name", "supported")


@dataclass(frozen=True)
class Reading:
    name: str
    definition: dict[str, Any] | None = None
    reason: str | None = None


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@cards_option
@output_option("--json", "json_file", "Write {name, supported, reason} for each card to this file.", _LIST)
@click.option(
    "--export",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write each supported card to this folder, in the card schema.",
)
def command(names: tuple[str, ...], cards: Path | None, json_file: Path | None, export: Path | None) -> None:
    """Show what the oracle makes of cards.

    With no NAME, totals for the card file, or else for the bundled pool. Exits with 1 if a named card is
    unsupported, and with 2, after showing the others, if one is unknown.
    """
    source = CardSource(cards)
    found = {name: source.find(name) for name in names or (() if cards else pool.bundled_names())}
    unknown = [Reading(name, reason=_unknown(source, name)) for name, card in found.items() if card is None]
    readings = _read_all(list(filter(None, found.values()) if found else source.file_cards()))
    if json_file is not None:
        records = [
            {"name": each.name, "supported": each.reason is None, "reason": each.reason}
            for each in readings + unknown
        ]
        write_atomically(json_file, json.dumps(records, indent=1) + "\n")
    if export is not None:
        _export(readings, export)
    for line in map(_shown, readings) if names else _totals(readings):
        click.echo(printable(line))
    if unknown:
        raise InvalidInput(Problem(each.reason or "") for each in unknown)
    if names and any(each.reason for each in readings):
        raise SystemExit(1)


def _export(readings: Sequence[Reading], folder: Path) -> None:
    definitions = {
        folder / f"{'--'.join(map(slug, face_names(each.name) or [each.name]))}.yaml": each.definition
        for each in readings
        if each.definition
    }
    for path in definitions:
        check_replaceable(path, kinds.CARD)
    for path, definition in definitions.items():
        write_atomically(path, _as_yaml(definition))


def _unknown(source: CardSource, name: str) -> str:
    nearest = " or ".join(map(repr, source.nearest(name)))
    advice = f"did you mean {nearest}?" if nearest else "is it in the file given with --cards?"
    return f"no card is named {name!r}; {advice}"


def _read(card: Card) -> Reading:
    try:
        return Reading(card["name"], dump_card(oracle_card(card)))
    except NotSupported as error:
        return Reading(card["name"], reason=str(error))


def _read_all(cards: Sequence[Card]) -> list[Reading]:
    if len(cards) < _WORTH_PROCESSES or os.cpu_count() == 1:
        return list(map(_read, cards))
    return list(parallel_map(_read, cards, min(8, os.cpu_count() or 1)))


def _as_yaml(definition: dict[str, Any]) -> str:
    return yaml.safe_dump(definition, sort_keys=False, default_flow_style=None, width=110, allow_unicode=True)


def _shown(reading: Reading) -> str:
    if reading.definition is None:
        return f"# {one_line(reading.name)} is unsupported: {one_line(reading.reason or '')}"
    return f"---\n{_as_yaml(reading.definition).rstrip()}"


def _totals(readings: Sequence[Reading]) -> list[str]:
    missing = Counter(_general(each) for each in readings if each.reason)
    lines = [f"{len(readings) - missing.total()} of {counted(len(readings), 'card')} supported"]
    if missing:
        lines += ["", "The commonest reasons for the others:"]
        lines += (f"{count:6}  {reason}" for reason, count in missing.most_common(_CLAUSES_SHOWN))
    return lines


def _general(reading: Reading) -> str:
    """A reason without what differs from card to card."""
    reason = one_line(reading.reason or "")
    for name in face_names(reading.name) or [reading.name]:
        reason = reason.replace(name, "~")
    return re.sub(r"\b\d+\b", "N", re.sub(r"(\{[^{}]*\})+", "{cost}", reason))
