"""`coverage`: the claims and rules with and without cases."""

import json
import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import load_cases
from mtg_conformance.cases.coverage import RULES_EDITION, Rule, Source, claim_coverage, rule_coverage
from mtg_conformance.cli.options import cards_option, output_option, paths_argument
from mtg_conformance.files.kinds import json_with
from mtg_conformance.files.writing import write_atomically

_WIDTH = 100
_COVERAGE = json_with("a coverage report", "documents", "rules")


@click.command()
@paths_argument
@cards_option
@click.option("--summary", is_flag=True, help="Only the totals.")
@output_option("--json", "json_file", "Write every claim and rule, with its cases, to this file.", _COVERAGE)
def command(paths: tuple[Path, ...], cards: Path | None, summary: bool, json_file: Path | None) -> None:
    """Show the documents' claims and today's rules, with and without cases.

    A claim counts when a case cites it and holds in its document's edition. A rule counts when a case cites
    its very number. PATH is a case file or a folder; with none, the bundled library.
    """
    cases = load_cases(paths, CardSource(cards))
    sources, sections = claim_coverage(cases), rule_coverage(cases)
    rules = [rule for section in sections.values() for rule in section]
    if json_file is not None:
        report = {"format": 1, "documents": [*map(asdict, sources)], "rules": [*map(asdict, rules)]}
        write_atomically(json_file, json.dumps(report, indent=2) + "\n")
    if not summary:
        for source in sources:
            click.echo("\n".join(_source_lines(source)) + "\n")
        for section, its_rules in sections.items():
            click.echo("\n".join(_section_lines(section, its_rules)) + "\n")
    claims = [citing for source in sources for citing in source.claims.values()]
    click.echo(f"Claims: {sum(map(bool, claims))} of {len(claims)} have cases")
    click.echo(f"Rules of {RULES_EDITION}, in {len(sections)} sections: {_tally(rules)}")


def _source_lines(source: Source) -> Iterator[str]:
    covered = [claim for claim, cases in source.claims.items() if cases]
    yield source.citation
    yield f"  {len(covered)} of {len(source.claims)} claims have cases under the rules of {source.edition}"
    yield from _listed("with cases", covered)
    yield from _listed("without", [claim for claim, cases in source.claims.items() if not cases])


def _section_lines(section: str, rules: list[Rule]) -> Iterator[str]:
    yield f"Section {section}: {_tally(rules)}"
    yield from _listed("with cases", [rule.number for rule in rules if rule.status == "covered"])
    yield from _listed(
        "nothing to observe", [rule.number for rule in rules if rule.status == "nothing_to_observe"]
    )
    for rule in rules:
        if rule.status == "not_covered":
            yield from _listed(f"not covered, {rule.number}", [rule.note or "No case cites it."])


def _tally(rules: list[Rule]) -> str:
    counts = Counter(rule.status for rule in rules)
    covered, inert = counts["covered"], counts["nothing_to_observe"]
    return f"{covered} of {len(rules) - inert} have cases; {inert} more have nothing to observe"


def _listed(heading: str, words: list[str]) -> list[str]:
    text = f"  {heading}: {' '.join(words)}" if words else ""
    return textwrap.wrap(text, _WIDTH, subsequent_indent="    ", break_on_hyphens=False)
