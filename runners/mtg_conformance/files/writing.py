"""Writing a file so that none is lost, and a reader finds the old one or the new one, never a part."""

import codecs
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files.kinds import FileKind

_LONGEST_WAIT = 60  # seconds, for a lock


def check_writable(path: Path) -> None:
    """Refuse a path now, before the work whose result would be lost. Missing folders are made later."""
    try:
        if path.is_dir():
            raise _cannot_write(path, "it is a folder")
        if _is_stream(path):
            return
        folder = next(parent for parent in Path(os.path.realpath(path)).parents if parent.exists())
        probe = _temporary(folder)
        probe.touch()
        probe.unlink()
    except OSError as error:
        raise _cannot_write(path, error.strerror and error.strerror.lower()) from None


def check_replaceable(path: Path, kind: FileKind) -> None:
    """A slip on the command line must not cost a case, a baseline or any file of another kind."""
    if path.is_file() and not _is_stream(path):
        content = path.read_bytes().removeprefix(codecs.BOM_UTF8)
        if content.strip() and not kind.fits(content):
            raise _cannot_write(path, f"it exists and is not {kind.name}; name another file, or remove it")


def check_distinct(outputs: Iterable[Path | None], inputs: Iterable[Path | None] = ()) -> None:
    taken = {os.path.realpath(path) for path in inputs if path}
    for path in (path for path in outputs if path and not _is_stream(path)):
        if os.path.realpath(path) in taken:
            raise _cannot_write(path, "this call uses it for something else; name another file")
        taken.add(os.path.realpath(path))


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other processes from changing a file between reading it and writing it."""
    from filelock import SoftFileLock, Timeout  # the kind of lock that leaves no file behind

    try:
        with SoftFileLock(f"{os.path.realpath(path)}.lock", timeout=_LONGEST_WAIT):
            yield
    except Timeout as error:
        raise _cannot_write(
            path, f"it is locked; if no run is updating it, remove {error.lock_file}"
        ) from None


def write_atomically(path: Path, text: str | bytes | Iterator[str]) -> None:
    pieces = [text] if isinstance(text, str | bytes) else text
    data = (each.encode("utf-8", "backslashreplace") if isinstance(each, str) else each for each in pieces)
    try:
        if _is_stream(path):
            with path.open("ab") as stream:
                stream.writelines(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise _cannot_write(path, error.strerror and error.strerror.lower()) from None


def _replace(path: Path, data: Iterable[bytes]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = _temporary(path.parent)
    try:
        with temporary.open("xb") as file:
            file.writelines(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            temporary.chmod(stat.S_IMODE(path.stat().st_mode))
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def _is_stream(path: Path) -> bool:
    """A pipe, a device or standard output, which is to be written to and not replaced."""
    return path in (Path("/dev/stdout"), Path("/dev/stderr")) or (path.exists() and not path.is_file())


def _temporary(folder: Path) -> Path:
    return folder / f".mtg-conformance-{os.urandom(6).hex()}.tmp"


def _cannot_write(path: Path, cause: str | None) -> InvalidInput:
    return InvalidInput(Problem(f"cannot be written: {cause or 'unknown cause'}", path))
