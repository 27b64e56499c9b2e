"""Finding the jars of the Argentum that ARGENTUM_HOME names: a built checkout, or a folder of jars."""

import os
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path

from mtg_conformance.adapters.jvm import folder_named_by
from mtg_conformance.errors import CannotStart

_MODULES = ("mtg-sdk", "rules-engine", "mtg-sets", "core")
_ERA = re.compile(r"\d{4}(-\d{4})?")  # the modules of cards are named for their years
# Each library, with its group and the key of its version in the checkout's catalogue.
_LIBRARIES = {
    "kotlin-stdlib": ("org.jetbrains.kotlin", "kotlin"),
    "kotlinx-serialization-core-jvm": ("org.jetbrains.kotlinx", "kotlinxSerializationJSON"),
    "kotlinx-serialization-json-jvm": ("org.jetbrains.kotlinx", "kotlinxSerializationJSON"),
    "classgraph": ("io.github.classgraph", "classgraph"),
}
_VERSION = re.compile(r"-\d+(\.\d+)+.*")
_ADVICE = "Set ARGENTUM_HOME to a checkout of Argentum that Gradle has built, or to a folder of its jars."


def find_jars() -> tuple[Path, ...]:
    home = folder_named_by("ARGENTUM_HOME", _ADVICE)
    return tuple(_of_checkout(home) if os.path.isdir(home / "rules-engine/src") else _of_folder(home))


def _of_folder(home: Path) -> list[Path]:
    found = _by_name(
        path for place in ("*.jar", "lib/*.jar", "BOOT-INF/lib/*.jar") for path in home.glob(place)
    )
    if "rules-engine" not in found:
        raise CannotStart(f"There are no Argentum jars in {home}. {_ADVICE}")
    eras = sorted(filter(_ERA.fullmatch, found))
    missing = [f"{name}.jar" for name in _MODULES if name not in found]
    missing += [] if eras else ["the jars of the cards, such as 2024.jar"]
    missing += [f"{name}-*.jar" for name in _LIBRARIES if name not in found]
    if missing:
        raise CannotStart(f"The Argentum in {home} lacks {', '.join(missing)}. {_ADVICE}")
    return [found[name] for name in (*_MODULES, *eras, *_LIBRARIES)]


def _of_checkout(home: Path) -> list[Path]:
    eras = sorted(each for each in home.glob("mtg-sets/*") if _ERA.fullmatch(each.name))
    modules = [home / "mtg-sdk", home / "rules-engine", home / "mtg-sets", home / "mtg-sets/core", *eras]
    jars = {module: _by_name(module.glob("build/libs/*.jar")).get(module.name) for module in modules}
    if unbuilt := [module.relative_to(home).as_posix() for module, jar in jars.items() if jar is None]:
        raise CannotStart(
            f"The Argentum in {home} has no jar in build/libs for {', '.join(unbuilt)}. "
            "Have Gradle build the jars of these modules."
        )
    return [*filter(None, jars.values()), *_libraries_of(home)]


def _libraries_of(checkout: Path) -> list[Path]:
    """Those that its build has left in Gradle's cache."""
    catalogue = checkout / "gradle/libs.versions.toml"
    try:
        versions = tomllib.loads(catalogue.read_text(encoding="utf-8-sig"))["versions"]
        wanted = [(group, name, versions[key]) for name, (group, key) in _LIBRARIES.items()]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise CannotStart(
            f"The versions of Argentum's libraries cannot be read from {catalogue}: {error}. "
            "Set ARGENTUM_HOME to a folder with the jars of Argentum and of its libraries."
        ) from None
    gradle = Path(os.path.expanduser(os.environ.get("GRADLE_USER_HOME") or "~/.gradle")).absolute()
    jars = {
        f"{name}-{version}.jar": min(
            gradle.glob(f"caches/modules-2/files-2.1/{group}/{name}/{version}/*/{name}-{version}.jar"),
            default=None,
        )
        for group, name, version in wanted
    }
    if missing := [name for name, jar in jars.items() if jar is None]:
        raise CannotStart(
            f"Gradle's cache in {gradle} lacks {', '.join(missing)}, which Argentum needs. "
            "Set GRADLE_USER_HOME to the one that it was built with."
        )
    return list(filter(None, jars.values()))


def _by_name(jars: Iterable[Path]) -> dict[str, Path]:
    """By the name without a version. Of two with one name, the later file."""
    files = sorted(filter(os.path.isfile, jars), key=os.path.getmtime)
    return {_VERSION.sub("", jar.stem): jar for jar in files}
