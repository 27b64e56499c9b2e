"""Compiling a bridge into the user's cache folder, once for each build of the engine and JDK."""

import hashlib
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from mtg_conformance.adapters.jvm.jdk import Jdk
from mtg_conformance.errors import CannotStart

_SHARED = Path(__file__).with_name("bridge")
_SECONDS_TO_PREPARE = 600
_LINES_SHOWN = 12


@dataclass(frozen=True)
class Bridge:
    """Its class `Preparation` runs once after compiling, and its class `Bridge` serves the protocol."""

    engine: str
    version: str
    fitting: str  # the engine that it was written for, in words
    oldest_jdk: int
    sources: Path  # the folder of its own Java files
    jars: tuple[Path, ...]


def compiled(bridge: Bridge, jdk: Jdk) -> Path:
    """The folder with the bridge's classes and its index of cards."""
    sources = [source for folder in (_SHARED, bridge.sources) for source in sorted(folder.glob("*.java"))]
    cache = user_cache_path("mtg-conformance").absolute() / bridge.engine.lower()
    try:
        folder = cache / _fingerprint(sources, [*bridge.jars, jdk.programs / "javac"])
        if not folder.is_dir():
            cache.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=cache) as scratch:
                (draft := Path(scratch, "draft")).mkdir()
                _prepare(jdk.javac(bridge.jars, sources), draft, bridge)
                _prepare(jdk.java(bridge.jars, "Preparation"), draft, bridge)
                _publish(draft, folder)
    except OSError as error:
        raise CannotStart(
            f"The {bridge.engine} bridge cannot be compiled into {cache}: {error}. "
            "To use another folder, set XDG_CACHE_HOME."
        ) from None
    return folder


def _fingerprint(sources: list[Path], tools: list[Path]) -> str:
    digest = hashlib.sha256()
    for source in sources:
        digest.update(source.read_bytes())
    for tool in tools:
        status = tool.stat()
        digest.update(repr((str(tool), status.st_size, status.st_mtime_ns)).encode())
    return digest.hexdigest()[:16]


def _prepare(command: list[str], folder: Path, bridge: Bridge) -> None:
    program = Path(command[0]).name
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_SECONDS_TO_PREPARE,
        )
    except subprocess.TimeoutExpired:
        raise CannotStart(f"{program} did not prepare the bridge in {_SECONDS_TO_PREPARE} s.") from None
    except OSError as error:
        raise CannotStart(f"{command[0]} cannot be run: {error.strerror}. Set JAVA_HOME to a JDK.") from None
    if done.returncode:
        said = "\n".join((done.stderr or done.stdout).splitlines()[:_LINES_SHOWN])
        raise CannotStart(
            f"The bridge does not fit this {bridge.engine} {bridge.version}. "
            f"Use a complete {bridge.fitting} and a JDK that can run it. {program} said:\n{said}"
        )


def _publish(draft: Path, folder: Path) -> None:
    try:
        draft.rename(folder)
    except OSError:
        if not folder.is_dir():  # otherwise another process got there first
            raise
