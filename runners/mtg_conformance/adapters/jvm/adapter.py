"""A bridge's process, driven by the wire protocol."""

from mtg_conformance.adapters.jvm.compiling import Bridge, compiled
from mtg_conformance.adapters.jvm.jdk import find_jdk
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
