"""The Argentum bridge, on the user's build."""

from pathlib import Path

from mtg_conformance.adapters.argentum.installation import find_jars
from mtg_conformance.adapters.jvm import Bridge, JvmAdapter
from mtg_conformance.engines import DEFAULT_TIMEOUT


class ArgentumAdapter(JvmAdapter):
    """Plays on the Argentum that ARGENTUM_HOME names. Raises CannotStart."""

    def __init__(self, timeout: float = DEFAULT_TIMEOUT) -> None:
        bridge = Bridge(
            engine="Argentum",
            version="snapshot",  # it has no releases, and its jars carry no version
            fitting="build of Argentum's commit 24c27f1",
            oldest_jdk=21,
            sources=Path(__file__).with_name("bridge"),
            jars=find_jars(),
        )
        super().__init__(bridge, timeout)
