"""With a keyword's meaning removed, one of its cases fails: those that cite its rule, or have it in their id.

A keyword with no case yet is skipped; `pytest tests/keywords/test_meanings.py -rs` lists them.
"""

import re
from functools import cache

import pytest

from mtg_conformance import load_cases
from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cases import case_files
from mtg_conformance.cases.selection import is_under
from mtg_oracle.cards.keyword_index import every_keyword
from support.library import result_of
from support.meanings import without_meaning

every_file = cache(case_files)


@cache
def citing_files():
    return [path for path in every_file() if re.search(rb"\b70[12]\.\d", path.read_bytes())]


@cache
def cases_in(path):
    return load_cases([path])


def cites(case, record):
    rule = (record.number_in(case.rules_edition) or "none").rstrip("abcdefghijk")
    return any(is_under(cited, rule) for cited in case.rules)


def cases_of(record):
    """Loaded as they are wanted."""
    name = f"-{record.name.split(' and ')[0].replace(' ', '-')}-"
    for path in every_file():
        if name in f"-{path.stem}-":
            yield from cases_in(path)
    yield from (case for path in citing_files() for case in cases_in(path) if cites(case, record))


def verdict(case):
    return result_of(case, OracleAdapter(), case.editions[-1]).verdict


@pytest.mark.parametrize("record", list(every_keyword()), ids=lambda record: record.name)
def test_a_case_needs_the_keywords_meaning(record):
    with without_meaning(record):
        # A cost that is no longer known is unsupported.
        broken = next((case for case in cases_of(record) if verdict(case) in ("fail", "unsupported")), None)
    if not broken and not any(cites(case, record) for case in cases_of(record)):
        pytest.skip(f"{record.name} has no case")
    assert broken, f"{[case.id for case in cases_of(record)]} pass without it"
    assert verdict(broken) == "pass"
