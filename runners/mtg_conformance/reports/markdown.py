"""A comparison as Markdown, for a CI job's summary."""

import re
from collections.abc import Iterator

from mtg_conformance.files.text import one_line
from mtg_conformance.reports.comparison import Comparison, Table

_MOST_ROWS = 500  # GitHub drops a summary of more than 1 MiB
_LONGEST_CELL = 200
_WIDEST_PADDING = 60
# An underscore within a word is no markup. The last three keep an address from becoming a link.
_MARKUP = re.compile(r"[\\`*\[\]|~$#]|(?<!\w)_+|_+(?!\w)|:(?=//)|(?<=www)\.|@")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def render(comparison: Comparison) -> str:
    blocks = ["\n".join(_lines(table)) for table in comparison.tables()]
    blocks += [f"Note: {_escaped(caution)}" for caution in comparison.cautions()]
    return "\n\n".join(blocks) + "\n"


def _escaped(text: str) -> str:
    text = one_line(text)
    text = text if len(text) <= _LONGEST_CELL else f"{text[:_LONGEST_CELL]}..."
    return _MARKUP.sub(lambda found: "".join(f"\\{mark}" for mark in found[0]), text).translate(_ENTITIES)


def _lines(table: Table) -> Iterator[str]:
    yield f"### {table.title}"
    if not table.rows:
        return
    header, *rows = ([_escaped(cell) for cell in row] for row in (table.header, *table.rows[:_MOST_ROWS]))
    widths = [min(max(3, *map(len, column)), _WIDEST_PADDING) for column in zip(header, *rows, strict=True)]
    yield ""
    for row in (header, ["-" * width for width in widths], *rows):
        yield f"| {' | '.join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))} |"
    if len(table.rows) > _MOST_ROWS:
        yield f"\nAnd {len(table.rows) - _MOST_ROWS} more; the HTML page has them all."
