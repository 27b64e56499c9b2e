"""The bridge's process, driven by the wire protocol."""

from mtg_conformance.adapters.xmage.compiling import compiled_bridge, find_jdk
from mtg_conformance.adapters.xmage.installation import find_installation
from mtg_conformance.engines import DEFAULT_TIMEOUT
from mtg_conformance.wire import WireAdapter

# XMage writes relative to the working folder, so the JVM gets the bridge's own.
_IN_FOLDER = ("/bin/sh", "-c", 'cd "$0" && exec "$@"')


class XMageAdapter(WireAdapter):
    """Plays on the XMage that XMAGE_HOME names. Raises CannotStart."""

    def __init__(self, timeout: float = DEFAULT_TIMEOUT) -> None:
        installation = find_installation()
        jdk = find_jdk()
        folder = compiled_bridge(installation, jdk)
        java = jdk.java(installation, "Bridge", installation.version)
        super().__init__([*_IN_FOLDER, str(folder), *java], timeout)
