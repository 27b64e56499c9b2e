import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mtg_conformance.errors import InvalidInput
from mtg_conformance.known_failures import Entry, KnownFailures, read, render

CLEAN = """\
format: 1
engine: {name: e, version: 1.10, editions: [2026]}
cases:
  a: {fail: [2026], rule: 704.10, note: café}
"""


def written(tmp_path, content):
    path = tmp_path / "known.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        "---\n" + CLEAN,
        "# a comment\n\t\n" + CLEAN + "\x1a",
        CLEAN.replace("[2026]", '"2026"'),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, content):
    known = read(written(tmp_path, content))
    assert (known.version, known.editions) == ("1.10", ["2026"])
    assert known.entries == {"a": Entry({"2026": "fail"}, rule="704.10", note="café")}


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("format: 1", "format: 2", 1, "upgrade"),
        ("note", "notes", 4, 'did you mean "note"'),
        ("fail: [2026]", "fail: [2025]", 4, "one of: 2000"),
        ("fail: [2026]", "fault: card", 4, "lists no edition"),
        ("fail: [2026]", "fail: 2026, unsupported: 2026", 4, "keep one"),
        ("fail: [2026]", "fail: 2026, fault: engine", 4, "rule, card"),
        ("cases:", "cases:\n  a: {fail: 2026}", 5, "duplicate key"),
        ("  a:", "  - a:", 3, "must be a mapping"),
        ("  a:", "\ta:", 4, "tab"),
    ],
)
def test_a_mistake_gets_its_line_and_its_mend(tmp_path, old, new, line, words):
    with pytest.raises(InvalidInput) as raised:
        read(written(tmp_path, CLEAN.replace(old, new)))
    [problem] = raised.value.problems
    assert problem.line == line
    assert words in problem.message


def test_comments_stay_with_their_entries(tmp_path):
    text = "# top\ncases:\n  b:  # beside b\n    fail: [2026]\n    note: |\n      # text\n"
    text += "  # above a\n  a: {fail: 2026}"
    known = read(written(tmp_path, text))
    assert known.comments == ["# top"]
    assert [entry.comments for entry in known.entries.values()] == [["# beside b"], ["# above a"]]
    assert read(written(tmp_path, render(known))) == known


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(note=st.text() | st.text("a #:-.\n\r\t'\"\x85\u2028\ufeff"), id=st.text("ab0 :#.-é", min_size=1))
def test_any_note_and_id_survive_an_update(tmp_path_factory, note, id):
    folder = tmp_path_factory.getbasetemp()
    entries = {id: Entry({"2026": "fail"}, note=note), "z": Entry({"2019": "unsupported"}, comments=["# z"])}
    known = KnownFailures(folder / "known.yaml", "e", "1", ["2026"], entries)
    assert read(written(folder, render(known))) == known
