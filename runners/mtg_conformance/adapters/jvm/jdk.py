"""Finding a JDK, and the commands that compile and run a bridge."""

import os
import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mtg_conformance.errors import CannotStart

_VERSION = re.compile(r'^JAVA_VERSION="(?:1\.)?(\d+)', re.MULTILINE)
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

    def java(self, jars: Sequence[Path], main: str, *arguments: str) -> list[str]:
        """The command for one of the bridge's classes, to be run in the bridge's folder."""
        path = os.pathsep.join([".", *map(str, jars)])
        return [str(self.programs / "java"), *_JVM_OPTIONS, "-cp", path, f"bridge.{main}", *arguments]

    def javac(self, jars: Sequence[Path], sources: Sequence[Path]) -> list[str]:
        path = os.pathsep.join(map(str, jars))
        options = ("-nowarn", "-proc:none", "-encoding", "UTF-8", "-d", ".", "-cp", path)
        return [str(self.programs / "javac"), *options, *map(str, sources)]

    def is_older_than(self, version: int) -> bool:
        """False if it does not say, as a version manager's stand-in does not; then compiling will tell."""
        try:
            stated = _VERSION.search((self.programs.parent / "release").read_text("utf-8", "replace"))
        except OSError:
            return False
        return stated is not None and int(stated[1]) < version


def find_jdk(engine: str, oldest: int) -> Jdk:
    """That of JAVA_HOME, or else the one on the path: the first that is new enough."""
    home = os.environ.get("JAVA_HOME")
    compilers = (home and shutil.which("javac", path=Path(home, "bin")), shutil.which("javac"))
    found = [Jdk(Path(javac).resolve().parent) for javac in compilers if javac]
    if not found:
        raise CannotStart(
            f"The {engine} bridge needs a JDK, and there is no javac in JAVA_HOME or on the PATH. "
            f"Install a JDK, version {oldest} or later; a Java runtime alone is not enough."
        )
    for jdk in found:
        if not jdk.is_older_than(oldest):
            return jdk
    raise CannotStart(
        f"The JDK in {found[0].programs.parent} is too old for {engine}. "
        f"Set JAVA_HOME to a JDK of version {oldest} or later."
    )
