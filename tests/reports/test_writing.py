import os

import pytest

from mtg_conformance.errors import InvalidInput
from mtg_conformance.files.writing import write_atomically


def test_a_full_disk_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "report"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InvalidInput, match="no space left"):
        write_atomically(path, "new")
    assert (path.read_text(), os.listdir(tmp_path)) == ("old", ["report"])


def test_a_link_and_the_permissions_outlast_a_replacement(tmp_path):
    path, link = tmp_path / "report", tmp_path / "link"
    path.touch(0o600)
    link.symlink_to(path)
    write_atomically(link, "new")
    assert (path.read_text(), path.stat().st_mode & 0o777, link.is_symlink()) == ("new", 0o600, True)
