"""Which objects the runner itself has just decoded, so that their types are not checked twice.

They are known by identity, since a payload has to stay plain data. An adapter in another process cannot
change them, and a list that is not the latest is simply checked again.
"""

from mtg_conformance.protocol import ObservedObject

_latest: list[ObservedObject] = []


def note_decoded(objects: list[ObservedObject]) -> None:
    global _latest
    _latest = objects


def is_decoded(objects: object) -> bool:
    return objects is _latest
