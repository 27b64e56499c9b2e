"""The README and the docs, taken apart into their examples."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.S | re.M)


class Block(NamedTuple):
    language: str
    text: str
    saved_as: str | None  # the file that the words just before it say to save it as

    @property
    def is_case(self):
        return self.language == "yaml" and bool(re.search(r"^players:", self.text, re.M))

    @property
    def commands(self):
        """Each with the lines that it is shown to print."""
        if self.language == "console":
            found = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", self.text, re.M)
            return [(command, shown.splitlines()) for command, shown in found]
        lines = self.text.replace("\\\n", "").splitlines() if self.language == "sh" else ()
        return [(line, []) for line in lines if line.strip()]


def blocks(page):
    text = page.read_text(encoding="utf-8")
    for found in BLOCK.finditer(text):
        saved = re.search(r"(?i)saved?\b[^`]*\bas\s+`([^`]+)`[^`.]*:\s*$", text[: found.start()][-200:])
        yield Block(found[1], found[2], saved and saved[1])


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))
