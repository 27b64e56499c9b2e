"""Finding the jars of the XMage that XMAGE_HOME names."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from mtg_conformance.adapters.jvm import folder_named_by
from mtg_conformance.errors import CannotStart

FITTING_VERSION = "1.4.61"

_OF_XMAGE = (
    *("mage", "mage-sets", "mage-common", "mage-player-human", "mage-game-twoplayerduel"),
    *("mage-game-freeforall", "mage-game-commanderduel", "mage-game-commanderfreeforall"),
)
_LIBRARIES = ("gson", "guava", "jsoup", "protobuf-java", "reload4j")
# No database driver is among them: XMage's card database would open a port.
_JAR = re.compile(r"(?P<name>.+?)-(?P<version>\d+(?:\.\d+)*)[^/]*\.jar")
# A release holds the client's copies of some jars too, so the server's folder is tried first.
_SERVER_FOLDERS = ("mage-server", "xmage/mage-server", ".")
_PLACES = ("*.jar", "lib/*.jar", "plugins/*.jar")
_ADVICE = f"Set XMAGE_HOME to the folder of an unpacked XMage {FITTING_VERSION}, which holds mage-server."

Version = tuple[int, ...]


@dataclass(frozen=True)
class Installation:
    version: str
    jars: tuple[Path, ...]


def find_installation() -> Installation:
    home = folder_named_by("XMAGE_HOME", _ADVICE)
    found = next((jars for folder in _SERVER_FOLDERS if "mage" in (jars := _jars_in(home / folder))), None)
    if found is None:
        raise CannotStart(f"There are no XMage jars in {home}. {_ADVICE}")
    newest = max(found["mage"])
    version = ".".join(map(str, newest))
    if newest < _numbers(FITTING_VERSION):
        raise CannotStart(f"XMage {version} in {home} is too old for the bridge. {_ADVICE}")
    missing = [f"{name}-{version}.jar" for name in _OF_XMAGE if newest not in found.get(name, {})]
    missing += [f"{name}-*.jar" for name in _LIBRARIES if name not in found]
    if missing:
        raise CannotStart(f"The XMage in {home} lacks {', '.join(missing)}. {_ADVICE}")
    own = [found[name][newest] for name in _OF_XMAGE]
    return Installation(version, (*own, *(found[name][max(found[name])] for name in _LIBRARIES)))


def _jars_in(folder: Path) -> dict[str, dict[Version, Path]]:
    jars: dict[str, dict[Version, Path]] = {}
    for path in sorted(path for place in _PLACES for path in folder.glob(place)):
        if (parts := _JAR.fullmatch(path.name)) and os.path.isfile(path):
            jars.setdefault(parts["name"], {})[_numbers(parts["version"])] = path
    return jars


def _numbers(version: str) -> Version:
    return tuple(map(int, version.split(".")))
