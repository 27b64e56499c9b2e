"""`coverage`: the claims, rules, keywords and examples with and without cases."""

import json
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

import click

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import load_cases
from mtg_conformance.cases.coverage import (
    COVERED_EDITIONS,
    RULES_EDITION,
    Keyword,
    Rule,
    Source,
    claim_coverage,
    example_coverage,
    keyword_coverage,
    rule_coverage,
)
from mtg_conformance.cli.options import cards_option, output_option, paths_argument
from mtg_conformance.files.kinds import json_with
from mtg_conformance.files.writing import write_atomically

_WIDTH = 100
_COVERAGE = json_with("a coverage report", "documents", "rules")


@click.command()
@paths_argument
@cards_option
@click.option(
    "--edition",
    type=click.Choice(COVERED_EDITIONS),
    default=RULES_EDITION,
    show_default=True,
    help="The rules text to report on.",
)
@click.option("--summary", is_flag=True, help="Only the totals.")
@output_option("--json", "json_file", "Write every claim and rule, with its cases, to this file.", _COVERAGE)
def command(
    paths: tuple[Path, ...], cards: Path | None, edition: str, summary: bool, json_file: Path | None
) -> None:
    """Show the documents' claims and the rulebook's rules, keywords and examples, with and without cases.

    A claim counts when a case cites it and holds in its document's edition. A rule counts when a case cites
    its very number, a keyword when one of its rules counts, and an example when a case lists it under
    `examples`. PATH is a case file or a folder; with none, the bundled library.
    """
    cases = load_cases(paths, CardSource(cards))
    sources, sections = claim_coverage(cases), rule_coverage(cases, edition)
    rules = [rule for section in sections.values() for rule in section]
    others: dict[str, Sequence[Rule]] = {
        "keyword_abilities": keyword_coverage(sections["702"], edition),
        "keyword_actions": keyword_coverage(sections["701"], edition),
        "examples": example_coverage(cases, edition),
    }
    titled = {key.replace("_", " ").capitalize(): each for key, each in others.items()}
    if json_file is not None:
        report = {
            "format": 1,
            "edition": edition,
            "documents": [*map(asdict, sources)],
            "rules": [*map(asdict, rules)],
        }
        report |= {key: [*map(asdict, each)] for key, each in others.items()}
        write_atomically(json_file, json.dumps(report, indent=2) + "\n")
    if not summary:
        for source in sources:
            click.echo("\n".join(_source_lines(source)) + "\n")
        for title, each in ({f"Section {key}": each for key, each in sections.items()} | titled).items():
            click.echo("\n".join(_part_lines(title, each)) + "\n")
    claims = [citing for source in sources for citing in source.claims.values()]
    click.echo(f"Claims: {sum(map(bool, claims))} of {len(claims)} have cases")
    click.echo(f"Rules of {edition}, in {len(sections)} sections: {_tally(rules)}")
    for title, each in titled.items():
        click.echo(f"{title}: {_tally(each)}")


def _source_lines(source: Source) -> Iterator[str]:
    covered = [claim for claim, cases in source.claims.items() if cases]
    yield source.citation
    yield f"  {len(covered)} of {len(source.claims)} claims have cases under the rules of {source.edition}"
    yield from _listed("with cases", covered)
    yield from _listed("without", [claim for claim, cases in source.claims.items() if not cases])


def _part_lines(title: str, rules: Sequence[Rule]) -> Iterator[str]:
    yield f"{title}: {_tally(rules)}"
    groups: dict[str, list[str]] = defaultdict(list, {"with cases": []})
    for rule in rules:
        name = f"{rule.number} ({rule.name})" if isinstance(rule, Keyword) else rule.number
        groups[_heading(rule)].append(name)
    for heading, names in groups.items():
        yield from _listed(heading, names)


def _heading(rule: Rule) -> str:
    if rule.cases:
        return "with cases"
    heading = "left out" if rule.left_out else rule.status.replace("_", " ")
    return f"{heading} ({rule.note.rstrip('.')})" if rule.note else heading


def _tally(rules: Sequence[Rule]) -> str:
    counts = Counter("left_out" if rule.left_out else rule.status for rule in rules)
    parts = [f"{counts['covered']} of {counts['covered'] + counts['not_covered']} have cases"]
    if counts["nothing_to_observe"]:
        parts.append(f"{counts['nothing_to_observe']} more have nothing to observe")
    if counts["left_out"]:
        parts.append(f"{counts['left_out']} more are left out")
    return "; ".join(parts)


def _listed(heading: str, words: list[str]) -> list[str]:
    text = f"  {heading}: {' '.join(words)}" if words else ""
    return textwrap.wrap(text, _WIDTH, subsequent_indent="    ", break_on_hyphens=False)
