"""An archive is judged by the size that it declares, and then by its first part."""

import bz2
import gzip
import io
import lzma
import random
import shutil
import subprocess
import zipfile
from functools import partial

import pytest

from mtg_conformance.cards import unpacking
from mtg_conformance.cards.declared_size import declared_size
from mtg_conformance.errors import InvalidInput


def zipped(method, parts):
    with (
        zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive,
        archive.open("cards.json", "w") as member,
    ):
        member.writelines(parts)
    return buffer.getvalue()


def joined(compress, parts):
    """A stream for each part, so that nothing tells the size of the whole."""
    streams = {part: compress(part) for part in set(parts)}
    return b"".join(streams[part] for part in parts)


STREAMS = {
    "gzip": partial(joined, gzip.compress),
    "bzip2": partial(joined, bz2.compress),
    "xz": partial(joined, partial(lzma.compress, preset=0)),
}
PACKINGS = STREAMS | {
    "zip": partial(zipped, zipfile.ZIP_DEFLATED),
    "zip with bzip2": partial(zipped, zipfile.ZIP_BZIP2),
    "zip with lzma": partial(zipped, zipfile.ZIP_LZMA),
}
BLANK = b" " * 10_000_000
NOISE = random.Random(0).randbytes(250_000).hex().encode()


@pytest.fixture
def unpack(tmp_path, monkeypatch):
    """`unpack.count` is how many bytes came out of the archive."""
    real = unpacking._unpacked

    def counting(path):
        for chunk, unread in real(path):
            unpack.count += len(chunk)
            yield chunk, unread

    def unpack(content):
        unpack.count = 0
        (tmp_path / "cards").write_bytes(content)
        return unpacking.read_as_utf8(tmp_path / "cards")

    monkeypatch.setattr(unpacking, "_unpacked", counting)
    return unpack


@pytest.mark.parametrize("packing", PACKINGS)
def test_an_archive_that_grows_far_too_much_is_refused_early_whatever_it_says(unpack, monkeypatch, packing):
    monkeypatch.setattr(unpacking, "declared_size", lambda file: 0)
    with pytest.raises(InvalidInput, match="limit of 300,000,000 bytes"):
        unpack(PACKINGS[packing]([BLANK] * 36))
    assert unpack.count < 100_000_000


@pytest.mark.parametrize("packing", STREAMS)
def test_an_ordinary_beginning_does_not_put_off_the_refusal(unpack, packing):
    with pytest.raises(InvalidInput, match="limit of 300,000,000 bytes"):
        unpack(STREAMS[packing]([NOISE] + [BLANK] * 100))
    assert unpack.count < 100_000_000


@pytest.mark.parametrize("packing", STREAMS)
def test_an_archive_of_ordinary_growth_is_refused_early_past_a_gigabyte(unpack, packing):
    with pytest.raises(InvalidInput, match="limit of 1,000,000,000 bytes"):
        unpack(STREAMS[packing]([NOISE[:50_000] + BLANK[:950_000]] * 1100))
    assert unpack.count < 20_000_000


@pytest.mark.parametrize("packing", PACKINGS)
def test_an_uneven_archive_as_near_the_limit_as_all_printings_is_read(unpack, monkeypatch, packing):
    monkeypatch.setattr(unpacking, "MAX_UNPACKED_BYTES", 10_000_000)
    monkeypatch.setattr(unpacking, "_SAMPLE_BYTES", 80_000)
    chance = random.Random(0)
    sizes = (50_000, 60_000, 40_000, 20_000, 70_000, 60_000)
    parts = [chance.randbytes(size).hex().encode().ljust(1_000_000) for size in sizes]
    assert unpack(PACKINGS[packing](parts)) == b"".join(parts)


@pytest.mark.parametrize("packing", [name for name in PACKINGS if name != "bzip2"])
def test_an_archive_that_declares_one_byte_too_many_is_not_unpacked(unpack, monkeypatch, packing):
    archive = PACKINGS[packing]([NOISE])
    monkeypatch.setattr(unpacking, "MAX_UNPACKED_BYTES", len(NOISE))
    assert unpack(archive) == NOISE
    monkeypatch.setattr(unpacking, "MAX_UNPACKED_BYTES", len(NOISE) - 1)
    with pytest.raises(InvalidInput, match="limit of 499,999 bytes"):
        unpack(archive)
    assert unpack.count == 0


@pytest.mark.skipif(not shutil.which("xz"), reason="needs xz, since Python writes a single block")
def test_every_block_of_an_xz_archive_counts():
    packed = subprocess.run(["xz", "--block-size=70000"], input=NOISE, capture_output=True, check=True).stdout
    assert declared_size(io.BytesIO(packed)) == len(NOISE)


@pytest.mark.parametrize("packing", PACKINGS)
def test_an_archive_that_is_cut_short_anywhere_gets_a_message(unpack, packing):
    archive = PACKINGS[packing]([NOISE[:200]])
    for length in range(6, len(archive)):
        with pytest.raises(InvalidInput, match="cannot be read|is damaged"):
            unpack(archive[:length])
