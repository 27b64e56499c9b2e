"""The quick checks of large JSON agree with a plain parser, and every kind of JSON file is checked."""

import json
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mtg_conformance import InvalidInput, load_cases
from mtg_conformance.files.reading import json_checks
from mtg_conformance.known_failures import read as read_known_failures
from mtg_conformance.reports import stored

PATH = Path("file.json")
STRINGS = st.builds(json.dumps, st.text('a"\\[]{}:é\n', max_size=4), ensure_ascii=st.booleans())
KEYS = st.sampled_from(['"a"', '"\\u0061"', '":"', '"\\u003a"', '"b"', '"\\""']) | STRINGS
SPACES = st.sampled_from(["", "", " ", "\n"])
TEXTS = st.recursive(
    STRINGS | st.sampled_from(["1", "1e15", "1e999", "-0", "NaN", "9" * 30, '"\\ud800"', '"\\u003A"']),
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda items: f"[{','.join(items)}]")
        | st.lists(st.builds("{}{}:{}".format, KEYS, SPACES, inner), max_size=3).map(
            lambda entries: f"{{{','.join(entries)}}}"
        )
    ),
    max_leaves=10,
)
many = settings(max_examples=300, derandomize=True, deadline=None, database=None)


def depth(value):
    return 1 + max(map(depth, value), default=0) if isinstance(value, list) else 0


@many
@given(TEXTS, st.integers(1, 40))
def test_nesting_is_counted_exactly_wherever_a_chunk_ends(text, chunk):
    room = 100 - depth(json.loads(text, object_pairs_hook=lambda pairs: [value for _, value in pairs]))
    with patch.object(json_checks, "_CHUNK", chunk):
        json_checks.check_nesting(f"{'[' * room}{text}{']' * room}".encode(), PATH, "")
        with pytest.raises(InvalidInput, match="100 levels"):
            json_checks.check_nesting(f"{'[' * room}[{text}]{']' * room}".encode(), PATH, "")


@many
@given(TEXTS, st.sampled_from([30, 1000]))
def test_just_the_texts_with_a_repeated_key_are_refused(text, at_once):
    repeats = []
    json.loads(text, object_pairs_hook=lambda pairs: repeats.append(len(dict(pairs)) < len(pairs)))
    with patch.object(json_checks, "_DECODED_AT_ONCE", at_once):
        try:
            json_checks.check_keys(text.encode(), text.encode(), PATH)
        except InvalidInput:
            assert any(repeats)
        else:
            assert not any(repeats)


@pytest.mark.parametrize("read", [load_cases, read_known_failures, stored.read])
def test_a_duplicate_key_in_any_json_file_gets_its_lines(tmp_path, read):
    (path := tmp_path / "file.json").write_text('{\n"format": 1,\n"format": 1\n}')
    with pytest.raises(InvalidInput, match='file.json:3: duplicate key "format", also on line 2; merge'):
        read(path)
