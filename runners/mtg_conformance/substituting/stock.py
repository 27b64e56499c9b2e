"""The cards that an engine has, as the oracle reads them."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from mtg_conformance.adapters.oracle.cards import oracle_card
from mtg_conformance.cards import CardSource, bundled_definition, face_names, fold
from mtg_conformance.cards.facts import without_reminders
from mtg_conformance.protocol import Card, Face
from mtg_conformance.substituting.shapes import Shape, Trait, shapes_of
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import printed
from mtg_oracle.errors import NotSupported
from mtg_oracle.vocabulary.words import sort_of

# Where no card of a case speaks of them, these make no difference to the rules.
_ALIKE = {"Artifact": "", "Enchantment": "", "Legendary": "", "Instant": "spell", "Sorcery": "spell"}
_SUBTYPES_WITHOUT_RULES = ("Creature", "Planeswalker", "Instant", "Sorcery")
_LONGEST_LINES = 200  # A card with more to say seldom fits a role, and is slow to read.


@dataclass(frozen=True, eq=False)
class Reading:
    card: v.Card
    kind: Hashable  # only cards of one kind stand in for each other

    @classmethod
    def of(cls, card: Card) -> "Reading":
        """Raises NotSupported."""
        return cls(oracle_card(card), _kind(card))

    @property
    def name(self) -> str:
        return self.card.name

    @cached_property
    def shapes(self) -> tuple[tuple[Shape, ...], ...]:
        """For each face."""
        return tuple(map(shapes_of, self.card.faces))

    @cached_property
    def core(self) -> frozenset[Trait]:
        return frozenset().union(*(shape.core for shapes in self.shapes for shape in shapes))

    @cached_property
    def qualities(self) -> tuple[frozenset[str], ...]:
        """The types and colours of each face."""
        return tuple(each.types | each.colors for each in map(printed, self.card.faces))

    @cached_property
    def is_bundled(self) -> bool:
        return bundled_definition(self.name) is not None


PLAIN_PERMANENT = ("", (frozenset[str](),))  # the kind of an artifact or enchantment with no subtype
CREATURE = ("", (frozenset({"Creature"}),))


class Stock:
    """The cards of a kind are read when the first role of that kind comes up."""

    def __init__(self, names: Iterable[str], cards: CardSource) -> None:
        self._names = sorted(set(names))
        self._cards = cards
        self._folded = {fold(name) for name in self._names}
        self._read: dict[Hashable, list[Reading]] = {}

    def has(self, name: str) -> bool:
        """A list may know a card by its front face alone."""
        return fold(name) in self._folded or fold(face_names(name)[0]) in self._folded

    def of_kind(self, kind: Hashable) -> list[Reading]:
        if kind not in self._read:
            self._read[kind] = list(_readable(self._by_kind.get(kind, ())))
        return self._read[kind]

    @cached_property
    def _by_kind(self) -> dict[Hashable, list[Card]]:
        found = {card["name"]: card for card in map(self._cards.find, self._names) if card}
        by_kind: dict[Hashable, list[Card]] = {}
        for name, card in found.items():
            if self.has(name) and (bundled_definition(name) or all(map(_is_brief, card["faces"]))):
                by_kind.setdefault(_kind(card), []).append(card)
        return by_kind


def _readable(cards: Iterable[Card]) -> Iterator[Reading]:
    for card in cards:
        with suppress(NotSupported):
            yield Reading.of(card)


def _is_brief(face: Face) -> bool:
    wordy_by_nature = "loyalty" in face or "Saga" in face["subtypes"]
    return wordy_by_nature or len(without_reminders(face.get("text", ""))) <= _LONGEST_LINES


def _kind(card: Card) -> Hashable:
    return card["layout"] if len(card["faces"]) > 1 else "", tuple(map(_kind_of_face, card["faces"]))


def _kind_of_face(face: Face) -> frozenset[str]:
    subtypes = (word for word in face["subtypes"] if sort_of(word) not in _SUBTYPES_WITHOUT_RULES)
    return frozenset(_ALIKE.get(word, word) for word in (*face["supertypes"], *face["types"], *subtypes)) - {
        ""
    }
