"""A list of card names, as typed or as a deck builder exports it."""

import re
from pathlib import Path

from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files.reading import read_text

_LARGEST = 1 << 24
_NO_CARD = re.compile(r"(?i)(#|//).*|(deck|main|main ?board|side ?board|commander|companion)?:?")
# "SB: 4x Name (SET) 123 *F*"
_ENTRY = re.compile(r"(?:SB: ?)?(?:\d{1,3}x? )?(.+?)(?: \([A-Z\d]{2,6}\)(?: \S+)?(?: \*\w\*)?)?")


def read_names(path: Path) -> list[str]:
    """Each name once, in the order of the file. Raises InvalidInput."""
    lines = (" ".join(line.split()) for line in read_text(path, _LARGEST).splitlines())
    entries = (_ENTRY.fullmatch(line) for line in lines if not _NO_CARD.fullmatch(line))
    names = list(dict.fromkeys(entry[1] for entry in entries if entry))
    if not names:
        raise InvalidInput(Problem("it names no card; give a name a line, or a deck list", path))
    return names
