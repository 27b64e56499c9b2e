"""Compiling the bridge into the user's cache folder, once for each XMage and JDK."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from mtg_conformance.adapters.xmage.installation import FITTING_VERSION, Installation
from mtg_conformance.errors import CannotStart

_SOURCES = Path(__file__).with_name("bridge")
_SECONDS_TO_PREPARE = 600
_LINES_SHOWN = 12
_JVM_OPTIONS = (
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",  # a run is over before the optimising compiler has paid for itself
    "-XX:-UsePerfData",
    "-XX:+DisplayVMOutputToStderr",
    "-Djava.awt.headless=true",
)


@dataclass(frozen=True)
class Jdk:
    programs: Path

    def java(self, installation: Installation, main: str, *arguments: str) -> list[str]:
        """The command for one of the bridge's classes, to be run in the bridge's folder."""
        path = os.pathsep.join([".", *map(str, installation.jars)])
        return [str(self.programs / "java"), *_JVM_OPTIONS, "-cp", path, f"bridge.{main}", *arguments]

    def javac(self, installation: Installation, sources: list[Path]) -> list[str]:
        path = os.pathsep.join(map(str, installation.jars))
        options = ("-nowarn", "-proc:none", "-encoding", "UTF-8", "-d", ".", "-cp", path)
        return [str(self.programs / "javac"), *options, *map(str, sources)]


def find_jdk() -> Jdk:
    """That of JAVA_HOME, or else the one on the path."""
    home = os.environ.get("JAVA_HOME")
    javac = (home and shutil.which("javac", path=Path(home, "bin"))) or shutil.which("javac")
    if not javac:
        raise CannotStart(
            "The XMage bridge needs a JDK, and there is no javac in JAVA_HOME or on the PATH. "
            "Install a JDK, version 8 or later; a Java runtime alone is not enough."
        )
    return Jdk(Path(javac).resolve().parent)


def compiled_bridge(installation: Installation, jdk: Jdk) -> Path:
    """The folder with the bridge's classes and its index of cards."""
    sources = sorted(_SOURCES.glob("*.java"))
    cache = user_cache_path("mtg-conformance").absolute() / "xmage"
    try:
        folder = cache / _fingerprint(sources, [*installation.jars, jdk.programs / "javac"])
        if not folder.is_dir():
            cache.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=cache) as scratch:
                (draft := Path(scratch, "draft")).mkdir()
                _prepare(jdk.javac(installation, sources), draft, installation)
                _prepare(jdk.java(installation, "Preparation"), draft, installation)
                _publish(draft, folder)
    except OSError as error:
        raise CannotStart(
            f"The XMage bridge cannot be compiled into {cache}: {error}. "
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


def _prepare(command: list[str], folder: Path, installation: Installation) -> None:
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
        raise CannotStart(f"{program} did not prepare the XMage bridge in {_SECONDS_TO_PREPARE} s.") from None
    except OSError as error:
        raise CannotStart(f"{command[0]} cannot be run: {error.strerror}. Set JAVA_HOME to a JDK.") from None
    if done.returncode:
        said = "\n".join((done.stderr or done.stdout).splitlines()[:_LINES_SHOWN])
        raise CannotStart(
            f"The bridge does not fit this XMage {installation.version}. "
            f"Use a complete XMage {FITTING_VERSION} and a JDK that can run it. {program} said:\n{said}"
        )


def _publish(draft: Path, folder: Path) -> None:
    try:
        draft.rename(folder)
    except OSError:
        if not folder.is_dir():  # otherwise another process got there first
            raise
