"""The one reader of YAML and JSON files, as people write them.

Keys are always text. A plain value is an integer, `true`, `false` or null if it looks exactly like one, and
otherwise text: `704.10`, `no` and dates stay as written. Whatever is wrong raises `InvalidInput`.
"""

from pathlib import Path

from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files.reading.document import Document, KeyPath, Limits
from mtg_conformance.files.reading.hints import did_you_mean, shown
from mtg_conformance.files.reading.parsing import parse_documents, without_litter
from mtg_conformance.files.reading.schemas import Schema
from mtg_conformance.files.reading.text import decode, read_text

__all__ = [
    "Document",
    "KeyPath",
    "Limits",
    "Schema",
    "decode",
    "did_you_mean",
    "parse_documents",
    "read_document",
    "read_documents",
    "read_text",
    "shown",
    "without_litter",
]

_USUAL = Limits()


def read_documents(path: Path, limits: Limits = _USUAL) -> list[Document]:
    """Every document of the file that is not empty."""
    return parse_documents(read_text(path, limits.size), path, limits)


def read_document(path: Path, limits: Limits = _USUAL) -> Document:
    """The file's only document. Its data is None if the file is empty."""
    documents = read_documents(path, limits)
    if len(documents) > 1:
        message = "a second document begins here, and this file holds only one; remove the `---` above"
        raise InvalidInput(Problem(message, path, documents[1].line()))
    return documents[0] if documents else Document(None, path)
