"""Card names: when two spellings are one name, and what file a name has in the pool."""

import re
import unicodedata

from mtg_conformance.protocol import Card

_PLAIN = str.maketrans(
    {"’": "'", "‘": "'", "ʼ": "'", "´": "'", "`": "'", "“": '"', "”": '"', "æ": "ae", "꞉": ":"}
    | dict.fromkeys("‐‑–—", "-")
    | dict.fromkeys("\u200b\ufeff®™", "")
)
_SLASHES = re.compile(r" ?/+ ?")
_NOT_ALPHANUMERIC = re.compile(r"[^a-z0-9]+")


def fold(name: str) -> str:
    """The name without what people type differently: case, accents, curly quotes and stray spaces."""
    text = name.casefold().translate(_PLAIN)
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    text = " ".join(text.split())
    return _SLASHES.sub(" // ", text) if "/" in text else text


def slug(name: str) -> str:
    """The stem of the card's file in the bundled pool."""
    halves = fold(name).replace("'", "").split(" // ")
    return "--".join(_NOT_ALPHANUMERIC.sub("-", half).strip("-") for half in halves)


def face_names(name: str) -> list[str]:
    return name.split(" // ")


def is_whole(card: Card) -> bool:
    """Whether every face that the card's full name promises is there."""
    return len(card["faces"]) >= len(face_names(card["name"]))
