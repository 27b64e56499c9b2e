import bz2
import gzip
import io
import lzma
import random
import tarfile
import tracemalloc
import zipfile
from functools import partial

import pytest

from mtg_conformance.cards.card_file import unpacking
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
NOISE = random.Random(0).randbytes(2_500).hex().encode()


@pytest.fixture
def unpack(tmp_path):
    def unpack(content):
        (tmp_path / "cards").write_bytes(content)
        return unpacking.read_as_utf8(tmp_path / "cards")

    return unpack


@pytest.mark.parametrize("packing", PACKINGS)
def test_an_archive_is_read_up_to_the_limit_and_refused_past_it(unpack, monkeypatch, packing):
    archive = PACKINGS[packing]([NOISE] * 2)
    monkeypatch.setattr(unpacking, "MAX_UNPACKED_BYTES", 10_000)
    assert unpack(archive) == NOISE * 2
    monkeypatch.setattr(unpacking, "MAX_UNPACKED_BYTES", 9_999)
    with pytest.raises(InvalidInput, match="limit of 9,999 bytes"):
        unpack(archive)


@pytest.mark.parametrize(
    "packing", ["gzip", *(pytest.param(each, marks=pytest.mark.slow) for each in list(PACKINGS)[1:])]
)
def test_a_bomb_is_refused_in_little_memory(unpack, packing):
    bomb = PACKINGS[packing]([b" " * 10_000_000] * 36)
    tracemalloc.start()
    try:
        with pytest.raises(InvalidInput, match="limit of 300,000,000 bytes"):
            unpack(bomb)
        assert tracemalloc.get_traced_memory()[1] < 200_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("mode", ["w", "w:gz", "w:bz2", "w:xz"])
@pytest.mark.parametrize("kind", [tarfile.GNU_FORMAT, tarfile.PAX_FORMAT])
def test_a_tar_archive_of_sets_is_called_one(unpack, mode, kind):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode=mode, format=kind) as archive:
        for name in ("AAA.json", "BBB.json"):
            archive.addfile(tarfile.TarInfo(name))
    with pytest.raises(InvalidInput, match="this is a tar archive; unpack it"):
        unpack(buffer.getvalue())


@pytest.mark.parametrize("packing", PACKINGS)
def test_an_archive_that_is_cut_short_anywhere_gets_a_message(unpack, packing):
    archive = PACKINGS[packing]([NOISE[:200]])
    for length in range(6, len(archive)):
        with pytest.raises(InvalidInput, match="cannot be read"):
            unpack(archive[:length])
