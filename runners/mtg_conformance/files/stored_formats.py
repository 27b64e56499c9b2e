"""Checking a report or a known-failures file: first its format number, then its schema."""

from mtg_conformance.errors import InvalidInput
from mtg_conformance.files import bundled
from mtg_conformance.files.reading import Document
from mtg_conformance.files.reading.schemas import Schema


def checked(document: Document, name: str, newest: int) -> Document:
    """The document in its usual spellings. Raises InvalidInput unless `schema/<name>.schema.json` holds."""
    number = document.data.get("format") if isinstance(document.data, dict) else None
    if isinstance(number, int) and number > newest:
        message = f"this is format {number}, and this version reads up to {newest}; upgrade mtg-conformance"
        raise InvalidInput(document.problem(message, "format"))
    return Schema(bundled.SCHEMAS / f"{name}.schema.json").check(document)
