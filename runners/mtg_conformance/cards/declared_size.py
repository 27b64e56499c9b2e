"""How large an archive says that its content is. It may hold more, so a small figure proves nothing."""

import os
import re
import zipfile
from typing import IO

GZIP, XZ, ZIP = b"\x1f\x8b", b"\xfd7zXZ", b"PK\x03\x04"

_MOST_DEFLATED = 1032  # times smaller
_XZ_FOOTER = 12  # bytes
_LONGEST_XZ_INDEX = 1 << 20
_XZ_NUMBER = re.compile(rb"[\x80-\xff]{0,8}[\x00-\x7f]")


def declared_size(file: IO[bytes]) -> int:
    """0 if it does not say, as bzip2 never does. Of archives joined end to end, only the last is asked."""
    magic = file.read(6)
    packed = file.seek(0, os.SEEK_END)
    if magic.startswith(ZIP):
        return max((member.file_size for member in zipfile.ZipFile(file).infolist()), default=0)
    if magic.startswith(GZIP):
        declared = int.from_bytes(_last(file, 4), "little")
        # A greater claim is the tail of a file that was cut short.
        return declared if declared <= packed * _MOST_DEFLATED else 0
    return _in_xz_index(file) if magic.startswith(XZ) else 0


def _last(file: IO[bytes], count: int) -> bytes:
    file.seek(max(0, file.seek(0, os.SEEK_END) - count))
    return file.read()


def _in_xz_index(file: IO[bytes]) -> int:
    """The index is a zero, the count of blocks, and each block's packed and unpacked size."""
    footer = _last(file, _XZ_FOOTER)
    length = 4 * (int.from_bytes(footer[4:8], "little") + 1)
    if not footer.endswith(b"YZ") or length > _LONGEST_XZ_INDEX:
        return 0
    numbers = [
        sum((byte & 0x7F) << 7 * place for place, byte in enumerate(written))
        for written in _XZ_NUMBER.findall(_last(file, length + _XZ_FOOTER))
    ]
    return sum(numbers[3::2][: numbers[1]])
