"""Lists of card names, as people keep them: a name a line, or a deck as a site or a program exports it."""

import re
from collections.abc import Iterator
from pathlib import Path

from mtg_conformance.cards.source import CardSource
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files.reading import read_text

_LARGEST = 16 * 2**20
_LONGEST_LINE = 400
_HEADING = re.compile(
    r"(\[.*\]|name[= ].*|about|(main ?)?deck|main(board)?|(side|maybe) ?board|commanders?|companion|tokens?"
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
    for number, line in enumerate(read_text(path, _LARGEST).splitlines(), 1):
        line = " ".join(line.split())
        if len(line) > _LONGEST_LINE or line.startswith(("{", "<?xml")) or "\0" in line:
            raise InvalidInput(
                Problem("this is no list of cards; give a name a line, or a deck list", path, number)
            )
        if line and not line.startswith(("#", "//")):
            readings = list(_readings(line))
            card = next(filter(None, map(cards.find, readings)), None)
            if card or not _HEADING.fullmatch(line):
                listed.append(card["name"] if card else readings[-1])
    if not listed:
        raise InvalidInput(Problem("it names no card; give a name a line, or a deck list", path))
    return list(dict.fromkeys(listed))


def _readings(line: str) -> Iterator[str]:
    yield line
    for trimming in _TRIMMINGS:
        if (shorter := trimming.sub("", line).strip()) not in (line, ""):
            yield (line := shorter)
    if line.startswith('"') and line.endswith('"'):  # as a spreadsheet saves a name with a comma
        yield line[1:-1].replace('""', '"')
