"""Reports and known-failures files are read up to each limit of docs/limits.md, and refused past it."""

import pytest

from mtg_conformance import InvalidInput, known_failures
from mtg_conformance.reports import stored

REPORT = '{"format": 1, "engine": {"name": "e", "version": "1"}, "results": [], "new": NEW}'


@pytest.mark.parametrize(
    ("read", "text", "limit"),
    [(known_failures.read, "format: 1\n", 16 * 2**20), (stored.read, REPORT.replace("NEW", "1"), 64 * 2**20)],
    ids=["known failures", "report"],
)
def test_size(tmp_path, read, text, limit):
    (path := tmp_path / "file").write_bytes(text.encode().ljust(limit))
    assert read(path)
    path.write_bytes(text.encode().ljust(limit + 1))
    with pytest.raises(InvalidInput, match=f"limit of {limit:,} bytes"):
        read(path)


def test_nesting_in_a_report(tmp_path):
    (path := tmp_path / "report.json").write_text(REPORT.replace("NEW", "[" * 99 + "]" * 99))
    assert stored.read(path).engine == "e"
    path.write_text(REPORT.replace("NEW", "\n" + "[" * 100 + "]" * 100))
    with pytest.raises(InvalidInput, match="report.json:2: .*the limit is 100 levels"):
        stored.read(path)


def test_nesting_in_a_known_failures_file(tmp_path):
    (path := tmp_path / "known.yaml").write_text("cases: " + "[" * 41 + "]" * 41)
    with pytest.raises(InvalidInput, match="limit of 40 levels"):
        known_failures.read(path)
