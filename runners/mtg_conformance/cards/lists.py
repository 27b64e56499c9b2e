"""Lists of card names, as people keep them: a name a line, or a deck as a site or a program exports it."""

import csv
import html
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from mtg_conformance.cards.source import CardSource
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files.reading import read_text

_LARGEST = 16 * 2**20
_LONGEST_LINE = 4000
_MEND = "give a name a line, or a deck list"
_NAME_COLUMNS = ("name", "card", "card name")
_XML_CARD = re.compile(r'<cards? [^<>]*?\bname="([^"<>]*)"', re.IGNORECASE)
_HEADING = re.compile(
    r"(\[.*\]|name[=: ].*|layout (main|sideboard):.*|about"
    r"|(main ?)?deck|main(board)?|(side|maybe) ?board|commanders?|companion|tokens?"
    r"|(creature|land|instant|artifact|enchantment|planeswalker|battle|spell|other)s?|sorcer(y|ies))"
    r" ?:? ?(\(?\d+( cards)?\)?)?:?",
    re.IGNORECASE,
)
# What may stand around a name, in the order in which it is taken off.
_TRIMMINGS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"^(SB: ?|[-*] )",
        r"^\d{1,4} ?[x×]? ",
        r"^\[[^\]]*\] ?",  # a printing, before the name
        r" ?(\^[^^]*\^|\*[a-z]+\*| #.*| \[[^\]]*\]| <[^>]*>)",  # tags, foils, categories and comments
        r" \([a-z0-9_]{2,6}\)( \S+)?$|\|.*",  # a printing, after the name
        r" [x×] ?\d{1,4}$",
    )
)


def read_names(path: Path, cards: CardSource) -> list[str]:
    """Each name once, in the order of the file, and in full if the card is known. Raises InvalidInput.

    A line that is a card's name is taken as it is, whatever else it looks like.
    """
    listed = []
    for number, line in enumerate(_lines(read_text(path, _LARGEST)), 1):
        line = " ".join(line.split())
        if len(line) > _LONGEST_LINE or line.startswith(("{", "<")) or "\0" in line:
            raise InvalidInput(Problem(f"this is no list of cards; {_MEND}", path, number))
        if line and not line.startswith(("#", "//")):
            readings = list(_readings(line))
            card = next(filter(None, map(cards.find, readings)), None)
            if card or not _HEADING.fullmatch(line):
                listed.append(card["name"] if card else readings[-1])
    if not listed:
        raise InvalidInput(Problem(f"it names no card; {_MEND}", path))
    return list(dict.fromkeys(listed))


def _lines(text: str) -> list[str]:
    """Of a table, of XML or of a JSON list, just the names."""
    with suppress(ValueError, RecursionError):
        if isinstance(names := json.loads(text), list) and all(isinstance(each, str) for each in names):
            return names
    if text.lstrip().startswith("<"):
        return list(map(html.unescape, _XML_CARD.findall(text)))
    lines = text.splitlines()
    for delimiter in ",;\t":
        with suppress(csv.Error):
            rows = csv.reader(lines, delimiter=delimiter)
            heads = [each.strip().lower() for each in next(rows, [])]
            if column := next((place for place, it in enumerate(heads, 1) if it in _NAME_COLUMNS), 0):
                return ["", *(row[column - 1] if len(row) >= column else "" for row in rows)]
    return lines


def _readings(line: str) -> Iterator[str]:
    yield line
    for trimming in _TRIMMINGS:
        if (shorter := trimming.sub("", line).strip()) not in (line, ""):
            yield (line := shorter)
    if line.startswith('"') and line.endswith('"'):  # as a spreadsheet saves a name with a comma
        yield line[1:-1].replace('""', '"')
