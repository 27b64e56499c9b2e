"""The bundled card pool: a file per card, read only when that card is asked for."""

import os
from functools import cache
from typing import Any

from mtg_conformance.cards.names import face_names, fold, slug
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files import bundled
from mtg_conformance.files.reading import read_document
from mtg_oracle.cache import kept


def bundled_definition(name: str) -> dict[str, Any] | None:
    """The pool's mapping for a card, by its full name or a face's. It is shared: do not change it."""
    wanted = fold(name)
    for stem in _stems().get(slug(name), ()):
        definition = _read(stem)
        full_name = fold(definition["name"])
        if wanted == full_name or wanted in face_names(full_name):
            return definition
    return None


def bundled_names() -> list[str]:
    """The full name of every card in the pool."""
    return list(_names())


@cache
def _names() -> list[str]:
    """Reading every file would slow each start of the oracle."""
    stems = sorted({stem for stems in _stems().values() for stem in stems})
    return kept(
        f"pool-{len(stems)}",
        " ".join(stems).encode(),
        list[str],
        lambda: [_read(stem)["name"] for stem in stems],
    )


def bundled_slugs() -> list[str]:
    """The slug of every card and face, which takes no reading."""
    return list(_stems())


def name_for_slug(wanted: str) -> str:
    name: str = _read(_stems()[wanted][0])["name"]
    return next((face for face in face_names(name) if slug(face) == wanted), name)


@cache
def _stems() -> dict[str, list[str]]:
    """The files that may hold a slug: the card of that name first, then those with such a face."""
    files = sorted(os.listdir(bundled.CARDS)) if bundled.CARDS.is_dir() else []
    whole = [file.removesuffix(".yaml") for file in files if file.endswith(".yaml")]
    stems = {stem: [stem] for stem in whole}
    for stem in whole:
        for face in stem.split("--") if "--" in stem else ():
            stems.setdefault(face, []).append(stem)
    return stems


@cache
def _read(stem: str) -> dict[str, Any]:
    path = bundled.CARDS / f"{stem}.yaml"
    definition = read_document(path).data
    if not isinstance(definition, dict) or not isinstance(definition.get("name"), str):
        raise InvalidInput(Problem("this bundled card has no name", path))
    return definition
