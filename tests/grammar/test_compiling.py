"""The compiled grammar in the user's cache."""

import platformdirs
import pytest

from mtg_oracle.cards.keyword_index import index
from mtg_oracle.grammar.parsing import compiling


@pytest.fixture
def stored(tmp_path, monkeypatch):
    index()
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


def test_a_new_wording_compiles_anew(stored, monkeypatch):
    before = compiling.productions()
    monkeypatch.setattr(index(), "grammar", [*index().grammar, '%extend deed: "dawdle" -> dawdle'])
    assert [each.label for each in compiling.productions() if each not in before] == ["dawdle"]


def test_a_cache_that_cannot_be_written_costs_only_time(stored):
    stored.parent.write_text("a file where the folder would be")
    assert len(compiling.productions()) > 1000
