"""A bridge's process, driven by the wire protocol."""

import os
from pathlib import Path

from mtg_conformance.adapters.jvm.compiling import Bridge, compiled
from mtg_conformance.adapters.jvm.jdk import find_jdk
from mtg_conformance.errors import CannotStart
from mtg_conformance.wire import WireAdapter

# An engine may write relative to the working folder, so the JVM gets the bridge's own.
_IN_FOLDER = ("/bin/sh", "-c", 'cd "$0" && exec "$@"')


class JvmAdapter(WireAdapter):
    def __init__(self, bridge: Bridge, timeout: float) -> None:
        jdk = find_jdk(bridge.engine, bridge.oldest_jdk)
        folder = compiled(bridge, jdk)
        super().__init__(
            [*_IN_FOLDER, str(folder), *jdk.java(bridge.jars, "Bridge", bridge.version)], timeout
        )


def folder_named_by(variable: str, advice: str) -> Path:
    """The engine's folder, as an environment variable gives it."""
    named = os.environ.get(variable)
    if not named:
        raise CannotStart(f"{variable} is not set. {advice}")
    folder = Path(os.path.expanduser(named)).absolute()
    if not os.path.isdir(folder):
        raise CannotStart(f"{variable} names {folder}, which is not a folder. {advice}")
    return folder
