"""`cards`: what the oracle makes of cards."""

import json
import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import click
import yaml

from mtg_conformance.adapters.oracle.cards import oracle_card
from mtg_conformance.cards import CardSource, pool
from mtg_conformance.cards.names import face_names, slug
from mtg_conformance.cli.options import cards_option, output_option
from mtg_conformance.cli.substitutes import read_list
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files import kinds
from mtg_conformance.files.text import counted, one_line, printable
from mtg_conformance.files.writing import check_replaceable, write_atomically
from mtg_conformance.processes.pool import parallel_map
from mtg_conformance.protocol import Card
from mtg_oracle.cards.definitions import dump_card
from mtg_oracle.errors import NotSupported, Obstacle

_WORTH_PROCESSES = 2000  # cards
_EXAMPLE_WIDTH = 100
_LIST = kinds.json_with("a list of cards", "name", "supported")


@dataclass(frozen=True)
class Reading:
    name: str
    definition: dict[str, Any] | None = None
    reason: str | None = None
    obstacles: tuple[Obstacle, ...] = ()


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@cards_option
@click.option(
    "--have",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Give totals for these cards only: a name a line, or a deck list.",
)
@click.option(
    "--top", type=click.IntRange(0), default=25, metavar="N", help="Rank this many missing constructs (25)."
)
@output_option("--json", "json_file", "Write each card's support, and what stops it, to this file.", _LIST)
@click.option(
    "--export",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write each supported card to this folder, in the card schema.",
)
def command(
    names: tuple[str, ...],
    cards: Path | None,
    have: Path | None,
    top: int,
    json_file: Path | None,
    export: Path | None,
) -> None:
    """Show what the oracle makes of cards.

    With no NAME, totals and a ranking of what is missing: for the list, card file or pool. Exits with 1
    if a named card is unsupported, and with 2, after showing the others, if one is unknown.
    """
    source = CardSource(cards)
    if names and have:
        raise click.UsageError("give names or --have, not both")
    wanted = names or (read_list(have, source) if have else () if cards else pool.bundled_names())
    found = {name: source.find(name) for name in wanted}
    unknown = [Reading(name, reason=source.why_unknown(name)) for name in names if found[name] is None]
    chosen = list(filter(None, found.values()) if found else source.file_cards())
    readings = _read_all(chosen, define=bool(names or export))
    if have:
        readings += (Reading(name, reason="no card has this name") for name in found if found[name] is None)
    if json_file is not None:
        write_atomically(json_file, json.dumps(list(map(_record, readings + unknown)), indent=1) + "\n")
    if export is not None:
        _export(readings, export)
    for line in map(_shown, readings) if names else _totals(readings, top):
        click.echo(printable(line))
    if unknown:
        raise InvalidInput(Problem(each.reason or "") for each in unknown)
    if names and any(each.reason for each in readings):
        raise SystemExit(1)


def _record(reading: Reading) -> dict[str, Any]:
    record = {"name": reading.name, "supported": reading.reason is None, "reason": reading.reason}
    return record | ({"clauses": [each._asdict() for each in reading.obstacles]} if reading.obstacles else {})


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


def _read(card: Card, define: bool) -> Reading:
    try:
        read = oracle_card(card)
    except NotSupported as error:
        return Reading(card["name"], reason=str(error), obstacles=error.obstacles)
    return Reading(card["name"], dump_card(read) if define else None)


def _read_all(cards: Sequence[Card], define: bool) -> list[Reading]:
    read = partial(_read, define=define)
    if len(cards) < _WORTH_PROCESSES or os.cpu_count() == 1:
        return list(map(read, cards))
    return list(parallel_map(read, cards, min(8, os.cpu_count() or 1)))


def _as_yaml(definition: dict[str, Any]) -> str:
    return yaml.safe_dump(definition, sort_keys=False, default_flow_style=None, width=110, allow_unicode=True)


def _shown(reading: Reading) -> str:
    if reading.definition is None:
        return f"# {one_line(reading.name)} is unsupported: {one_line(reading.reason or '')}"
    return f"---\n{_as_yaml(reading.definition).rstrip()}"


def _totals(readings: Sequence[Reading], top: int) -> list[str]:
    stopped = [each for each in readings if each.reason]
    lines = [f"{len(readings) - len(stopped)} of {counted(len(readings), 'card')} supported"]
    stops, alone, examples = Counter[str](), Counter[str](), dict[str, str]()
    for reading in stopped:
        clauses = {each.missing: each.clause for each in reading.obstacles} or {_general(reading): ""}
        for missing, clause in clauses.items():
            stops[missing] += 1
            alone[missing] += len(clauses) == 1
            examples[missing] = min(examples.get(missing, clause), clause, key=len)
    if stops and top:
        lines += ["", " Cards  Alone  What is missing"]
    for missing, count in stops.most_common(top):
        example = f', as in "{one_line(examples[missing])[:_EXAMPLE_WIDTH]}"' if examples[missing] else ""
        lines.append(f"{count:6} {alone[missing]:6}  {one_line(missing)}{example}")
    return lines


def _general(reading: Reading) -> str:
    """A reason without what differs from card to card."""
    reason = one_line(reading.reason or "")
    for name in face_names(reading.name) or [reading.name]:
        reason = reason.replace(name, "~")
    return re.sub(r"\b\d+\b", "N", re.sub(r"(\{[^{}]*\})+", "{cost}", reason))
