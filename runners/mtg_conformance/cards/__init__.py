"""Where cards come from: the bundled pool, a user's card file, and a case's own definitions."""

from mtg_conformance.cards.definitions import card_from_definition
from mtg_conformance.cards.names import face_names, fold, is_whole, slug
from mtg_conformance.cards.pool import bundled_definition, bundled_names
from mtg_conformance.cards.source import CardSource, find_corpus

__all__ = [
    "CardSource",
    "bundled_definition",
    "bundled_names",
    "card_from_definition",
    "face_names",
    "find_corpus",
    "fold",
    "is_whole",
    "slug",
]
