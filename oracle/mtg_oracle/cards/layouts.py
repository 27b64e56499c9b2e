"""How a card's faces go together (709 to 722). A new layout is a word of `v.Card` and a record here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import Abilities, Characteristics, printed
from mtg_oracle.cards.ways_to_pay import SpecialAction


def _one_face(card: v.Card, face: int | None, _zone: str) -> Characteristics:
    """The front, unless another face is up (712.8)."""
    return printed(card.faces[face or 0])


@dataclass(frozen=True, kw_only=True)
class Layout:
    faces: int = 2
    # Given the face that was cast, played or turned up, if any was, and the zone.
    characteristics: Callable[[v.Card, int | None, str], Characteristics] = _one_face
    playable: tuple[int, ...] = (0,)  # the faces that a player may choose to cast or play
    face_must_be_named: bool = False
    double_faced: bool = False  # it can transform, and cannot be turned face down (712.9, 712.16)
    arrives_transformed: bool = False  # an effect can have it cast or enter with its back face up
    # By face: what is done with the resolved spell, "self", in place of putting it into the graveyard.
    after_resolving: Mapping[int, tuple[v.Effect, ...]] = field(default_factory=dict)
    special: Mapping[str, SpecialAction] = field(default_factory=dict)  # by name


def _split(card: v.Card, face: int | None, _zone: str) -> Characteristics:
    """Both halves together, except on the stack (709.4)."""
    if face is not None:
        return printed(card.faces[face])
    halves = [printed(half) for half in card.faces]
    return Characteristics(
        name=card.name,
        mana_cost="".join(half.mana_cost for half in halves),
        mana_value=sum(half.mana_value for half in halves),
        colors=frozenset().union(*(half.colors for half in halves)),
        types=frozenset().union(*(half.types for half in halves)),
        abilities=Abilities(each for half in halves for each in half.abilities.held),
    )


def _transforming(card: v.Card, face: int | None, _zone: str) -> Characteristics:
    """The back has the mana value of the front (712.8e)."""
    front = printed(card.faces[0])
    return v.changed(printed(card.faces[face]), mana_value=front.mana_value) if face else front


LAYOUTS = {
    "normal": Layout(faces=1),
    "split": Layout(characteristics=_split, playable=(0, 1), face_must_be_named=True),
    "transform": Layout(characteristics=_transforming, double_faced=True, arrives_transformed=True),
    "modal_dfc": Layout(playable=(0, 1), double_faced=True),
}


def layout_of(card: v.Card | None) -> Layout:
    """What is no card has one face."""
    return LAYOUTS[card.layout if card else "normal"]


@lru_cache(maxsize=8192)
def of_card(card: v.Card, face: int | None, zone: str = "hand") -> Characteristics:
    """What is printed, as it counts in a zone."""
    return LAYOUTS[card.layout].characteristics(card, face, zone)
