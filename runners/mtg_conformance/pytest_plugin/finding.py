"""Telling case files from the other YAML and JSON files of a project."""

import re
from difflib import get_close_matches
from pathlib import Path

from mtg_conformance.cases.loading import SUFFIXES
from mtg_conformance.errors import InvalidInput
from mtg_conformance.files.reading import read_documents

_MAIN_KEYS = ("players", "script", "expect")
_A_KEY = re.compile(rb"""\b(players|expect)["']?\s*:""", re.IGNORECASE)
_SNIFFED_BYTES = 2**20


def is_case_file(path: Path, named: bool) -> bool:
    """A broken case counts, so that it is reported and not passed over."""
    if path.suffix.lower() not in SUFFIXES or named:
        return path.suffix.lower() in SUFFIXES
    try:
        with path.open("rb") as file:
            start = file.read(_SNIFFED_BYTES).replace(b"\0", b"")  # which UTF-16 puts between the letters
    except OSError:
        return False
    if not (mentioned := {key.lower() for key in _A_KEY.findall(start)}):
        return False
    # An engine's saved games have players, and are JSON more often than not.
    is_yaml = path.suffix.lower() != ".json"
    try:
        found = [document.data for document in read_documents(path)]
    except InvalidInput:
        return b'"results":' not in start and (len(mentioned) > 1 or (is_yaml and b"players" in mentioned))
    entries = (entry for data in found for entry in (data if isinstance(data, list) else [data]))
    return any(_is_case([key.lower() for key in each], is_yaml) for each in entries if isinstance(each, dict))


def _is_case(keys: list[str], is_yaml: bool) -> bool:
    if is_yaml and ("players" in keys or {"expect", "editions"} <= set(keys)):
        return True
    nearly = [key for key in _MAIN_KEYS if get_close_matches(key, keys, cutoff=0.8)]
    return len(nearly) > 1 and any(key in keys for key in nearly)
