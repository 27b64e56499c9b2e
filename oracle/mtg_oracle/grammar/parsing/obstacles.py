"""Why a clause is not understood, in words that are the same for all clauses that lack the same thing."""

import re
import traceback
from pathlib import Path

from mtg_oracle.grammar.parsing.lexicon import keys_of
from mtg_oracle.grammar.parsing.parser import words_matched
from mtg_oracle.grammar.parsing.reading import Unread
from mtg_oracle.grammar.parsing.text import words_of

_CLASSES = {"SYMBOLS": "{cost}", "BOOST": "+N/+N", "SIZE": "N/N", "NUMERAL": "N", "QUOTE": '"..."'}


def where_it_stops(start: str, text: str) -> str:
    """The last word that the grammar could follow, and the first two that it could not."""
    words = words_of(text)
    matched = words_matched(start, words)
    if matched is None:
        return "too long or too tangled"
    before, after = words[:matched][-1:], words[matched : matched + 2]
    return " ".join(("no wording:", *map(_general, before), ">>", *map(_general, after or ("(end)",))))


def _general(word: str) -> str:
    keys = keys_of(word)
    if "NOUN" in keys:
        return "NOUN"
    return next((sign for key, sign in _CLASSES.items() if key in keys), re.sub(r"\d+", "N", word.lower()))


def what_refused(error: Unread) -> str:
    """The place in the grammar's code that found no sure meaning."""
    frames = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    code, line = next(each for each in reversed(frames) if each[0].co_name not in ("need", "sure"))
    return f"no sure meaning: {Path(code.co_filename).name}:{line} ({code.co_name.strip('_')})"
