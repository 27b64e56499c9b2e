"""The compiled grammar in the user's cache."""

import platformdirs
import pytest

from mtg_oracle.grammar.parsing import compiling


@pytest.fixture
def stored(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache" / "grammar"


def test_the_second_use_compiles_nothing(stored, monkeypatch):
    first = compiling.productions()
    monkeypatch.delattr(compiling, "_compiled")
    assert compiling.productions() == first
    assert list(stored.parent.iterdir()) == [stored]


def test_a_changed_word_in_the_cache_is_not_believed(stored):
    first, whole = compiling.productions(), stored.read_bytes()
    stored.write_bytes(damaged := whole.replace(b"destroy", b"destrey"))
    assert damaged != whole
    assert compiling.productions() == first and stored.read_bytes() == whole


def test_another_version_of_lark_compiles_anew(stored, monkeypatch):
    compiling.productions()
    before = stored.read_bytes()
    monkeypatch.setattr(compiling.lark, "__version__", "0")
    compiling.productions()
    assert stored.read_bytes() != before


def test_a_cache_that_cannot_be_written_costs_only_time(stored):
    stored.parent.write_text("a file where the folder would be")
    assert len(compiling.productions()) > 1000
