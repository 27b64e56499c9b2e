"""How a card's faces go together (709 to 722). A new layout is a word of `v.Card` and a record here."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import Abilities, AbilityInstance, Characteristics, printed
from mtg_oracle.cards.ways_to_pay import SpecialAction
from mtg_oracle.errors import NotSupported

if TYPE_CHECKING:
    from mtg_oracle.state.context import Context
    from mtg_oracle.state.objects import GameObject

BOTH_HALVES = -1  # the `face` of a fused spell, and of a Room with both doors unlocked
PREPARED = v.Designation("prepared")
UNLOCKS = v.KeywordEvent("unlocks")  # amount: which door, from 1; 0 for the one that was cast
FULLY_UNLOCKS = v.KeywordEvent("fully_unlocks")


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
    after_entering: tuple[v.Effect, ...] = ()  # done with the permanent, "self", that a spell has become
    special: Mapping[str, SpecialAction] = field(default_factory=dict)  # by name


def _split(card: v.Card, face: int | None, zone: str) -> Characteristics:
    """Both halves together, except on the stack (709.4). A Room has its unlocked ones (709.5)."""
    if "Room" not in card.faces[0].type:
        return _fused(card) if face == BOTH_HALVES else _halves(card, face)
    if zone == "battlefield" and face is None:
        return Characteristics(types=printed(card.faces[0]).types, has_doors=True)
    return v.changed(_halves(card, face), has_doors=True)


def _halves(card: v.Card, face: int | None) -> Characteristics:
    if face is not None and face != BOTH_HALVES:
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


def _fused(card: v.Card) -> Characteristics:
    """Left, then right, each with targets of its own: like two modes that must be chosen (702.102d)."""
    whole = _halves(card, None)
    texts = [each.ability for each in whole.abilities.held if isinstance(each.ability, v.Spell)]
    if any(text.modes for text in texts):
        raise NotSupported("a modal half cannot be fused")
    both = v.Spell(modes=tuple(v.Mode(it.effects, it.targets) for it in texts), choose=(len(texts),) * 2)
    others = (each for each in whole.abilities.held if not isinstance(each.ability, v.Spell))
    return v.changed(whole, abilities=Abilities((*others, AbilityInstance(both, "fused"))))


def unlocked_doors(room: GameObject) -> tuple[int, ...]:
    if room.zone != "battlefield" or room.face is None or "Room" not in room.base.types:
        return ()
    return (0, 1) if room.face == BOTH_HALVES else (room.face,)


def turn_lock(room: GameObject, door: int) -> None:
    """Unlocks a locked door, or locks an unlocked one (709.5f, 709.5g)."""
    assert room.piece.card
    unlocked = {*unlocked_doors(room)} ^ {door}
    room.face = BOTH_HALVES if len(unlocked) == 2 else min(unlocked, default=None)
    room.base = of_card(room.piece.card, room.face, room.zone)
    room.game.touch()


def _is_locked(context: Context) -> bool:
    if context.chosen_number is None:
        raise NotSupported("a door is unlocked by its name")
    return "Room" in context.source.copiable.types and context.chosen_number not in unlocked_doors(
        context.source
    )


def _unlock_cost(_: v.Keyword, context: Context) -> v.Cost:
    assert context.source.piece.card
    return v.Cost(context.source.piece.card.faces[context.chosen_number or 0].cost)


def _flip(card: v.Card, _face: int | None, _zone: str) -> Characteristics:
    """Flipped, it keeps its cost and colours (710.1c)."""
    top, bottom = card.faces
    return v.changed(printed(top), flipped=printed(v.changed(bottom, cost=top.cost, colors=top.colors)))


def _transforming(card: v.Card, face: int | None, _zone: str) -> Characteristics:
    """The back has the mana value of the front (712.8e)."""
    front = printed(card.faces[0])
    return v.changed(printed(card.faces[face]), mana_value=front.mana_value) if face else front


def _adventurer(card: v.Card, face: int | None, _zone: str) -> Characteristics:
    """It has an Adventure even while it does not use it (715.2a)."""
    return v.changed(printed(card.faces[face or 0]), has_adventure="Adventure" in card.faces[1].type)


def _preparation(card: v.Card, _face: int | None, _zone: str) -> Characteristics:
    """Its normal characteristics in every zone (722.4)."""
    return v.changed(printed(card.faces[0]), prepare_spell=card.faces[1])


_AFTER_THE_INSET_SPELL = v.If(  # 715.3d, 720.3d
    v.Is("self", v.Filter(("Omen",))),
    (v.Move("self", "library", "shuffled"),),
    (
        v.Move("self", "exile"),
        v.Remember(v.Filter(zone="exile", among="result")),
        v.Impose(v.Permit("remembered", fits=v.Filter(none=("Adventure",))), "forever"),
    ),
)
_SPLIT = Layout(
    characteristics=_split,
    playable=(0, 1),
    face_must_be_named=True,
    after_entering=(v.Announce(UNLOCKS),),  # 709.5d, 709.5h
    special={
        "unlock": SpecialAction(
            zone="battlefield", timing="sorcery", allowed=_is_locked, cost=_unlock_cost, take=(v.Unlock(),)
        )
    },
)
LAYOUTS = {
    "normal": Layout(faces=1),
    "split": _SPLIT,
    "aftermath": _SPLIT,
    "flip": Layout(characteristics=_flip),
    "transform": Layout(characteristics=_transforming, double_faced=True, arrives_transformed=True),
    "modal_dfc": Layout(playable=(0, 1), double_faced=True),
    "adventure": Layout(
        characteristics=_adventurer, playable=(0, 1), after_resolving={1: (_AFTER_THE_INSET_SPELL,)}
    ),
    "prepare": Layout(characteristics=_preparation),
}


def layout_of(card: v.Card | None) -> Layout:
    """What is no card has one face."""
    return LAYOUTS[card.layout if card else "normal"]


@lru_cache(maxsize=8192)
def of_card(card: v.Card, face: int | None, zone: str = "hand") -> Characteristics:
    """What is printed, as it counts in a zone."""
    return LAYOUTS[card.layout].characteristics(card, face, zone)
