"""The XMage bridge, on the user's installation."""

from pathlib import Path

from mtg_conformance.adapters.jvm import Bridge, JvmAdapter
from mtg_conformance.adapters.xmage.installation import FITTING_VERSION, find_installation
from mtg_conformance.engines import DEFAULT_TIMEOUT


class XMageAdapter(JvmAdapter):
    """Plays on the XMage that XMAGE_HOME names. Raises CannotStart."""

    def __init__(self, timeout: float = DEFAULT_TIMEOUT) -> None:
        installation = find_installation()
        bridge = Bridge(
            engine="XMage",
            version=installation.version,
            fitting=f"XMage {FITTING_VERSION}",
            oldest_jdk=8,
            sources=Path(__file__).with_name("bridge"),
            jars=installation.jars,
        )
        super().__init__(bridge, timeout)
