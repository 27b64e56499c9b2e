"""What the adapters of engines on the JVM share: a bridge in Java, compiled on first use."""

from mtg_conformance.adapters.jvm.adapter import JvmAdapter, folder_named_by
from mtg_conformance.adapters.jvm.compiling import Bridge

__all__ = ["Bridge", "JvmAdapter", "folder_named_by"]
