"""The case format's designations, as the oracle keeps them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any, Generic, TypeVar

from mtg_conformance.protocol import Designations
from mtg_oracle.cards import layouts
from mtg_oracle.cards.keyword_index import index
from mtg_oracle.combat.attackers import goaders
from mtg_oracle.errors import NotSupported
from mtg_oracle.events import status
from mtg_oracle.queries import statics
from mtg_oracle.queries.qualities import has_quality
from mtg_oracle.state.context import Context, static_context
from mtg_oracle.state.designations import Level, Temptations, Venturing, designations_of
from mtg_oracle.state.game import Game
from mtg_oracle.state.instructions import follow
from mtg_oracle.state.objects import GameObject, Player

Holder = TypeVar("Holder", GameObject, Player)


@dataclass(frozen=True)
class Kept(Generic[Holder]):
    """How to read one designation, which is false, 0 or empty if it is not held, and how to place it."""

    read: Callable[[Game, Holder], Any]
    place: Callable[[Game, Holder, Any], None]


def _place_transformed(game: Game, permanent: GameObject, _: bool) -> None:
    faces = status.faces_of(permanent)
    if not faces:
        raise NotSupported(f"{permanent.base.name} has no back face to transform into")
    permanent.face, permanent.base = 1, faces[1]


def _marked(name: str) -> Kept[GameObject]:
    """Its keyword may ask for more than the mark, such as a partner."""

    def is_held(game: Game, member: GameObject) -> bool:
        return name in member.designations and has_quality(static_context(member), member, name)

    def place(game: Game, member: GameObject, _: bool) -> None:
        member.designations |= {name}
        if not is_held(game, member):
            raise NotSupported(f"a position cannot say enough to make something {name}")

    return Kept(is_held, place)


def _place_suspected(game: Game, creature: GameObject, _: bool) -> None:
    from mtg_oracle.keywords.actions.suspect import Suspect  # which loads the grammar

    follow(Context(game, creature), [Suspect("self")])


def _place_goaded(*_: object) -> None:
    raise NotSupported("a position cannot say who goaded a creature")


def _held(name: str) -> Kept[Player]:
    return Kept(
        lambda game, player: name in designations_of(player),
        lambda game, player, _: designations_of(player).add(name),
    )


def _placed_by(module: str, function: str) -> Callable[[Game, Holder, Any], None]:
    """A function of `keywords/`, which is imported only for a game that needs it."""
    return lambda game, holder, value: getattr(import_module(f"mtg_oracle.keywords.{module}"), function)(
        game, holder, value
    )


def _place_level(game: Game, permanent: GameObject, level: int) -> None:
    permanent.state(Level).number = level


def _level(game: Game, member: GameObject) -> int:
    level = member.state(Level).number if member.zone == "battlefield" else 0
    return level if level > 1 or "Class" in member.derived.types else 0


def _place_unlocked(game: Game, room: GameObject, names: list[str]) -> None:
    if "Room" not in room.base.types or not set(names) <= set(_face_names(room)):
        raise NotSupported(f"{room.base.name or 'that Room'} has no such door to unlock")
    for name in set(names):
        layouts.turn_lock(room, _face_names(room).index(name))


def _face_names(member: GameObject) -> list[str]:
    return [face.name for face in member.piece.card.faces] if member.piece.card else []


OF_PLAYERS: dict[str, Kept[Player]] = {
    **{name: _held(name) for name in ("enduring story", "city's blessing")},
    "monarch": Kept(_held("monarch").read, _placed_by("mechanics.monarch", "place")),
    "initiative": Kept(_held("initiative").read, _placed_by("mechanics.initiative", "place")),
    "ring": Kept(lambda _, it: min(it.state(Temptations).count, 4), _placed_by("actions.ring", "place")),
    "dungeon": Kept(
        lambda _, it: it.state(Venturing).dungeon, _placed_by("actions.venture", "place_dungeon")
    ),
    "room": Kept(lambda _, it: it.state(Venturing).room, _placed_by("actions.venture", "place_room")),
    "completed dungeons": Kept(
        lambda _, it: [*it.state(Venturing).completed],
        lambda _, it, names: it.state(Venturing).completed.extend(names),
    ),
}


@cache
def of_objects() -> dict[str, Kept[GameObject]]:
    """Those that the keywords' files bring are found there."""
    transformed = Kept[GameObject](lambda game, it: bool(it.face and status.faces_of(it)), _place_transformed)
    return {name: _marked(name) for name in index().designations} | {
        "transformed": transformed,
        "suspected": Kept(_marked("suspected").read, _place_suspected),
        "goaded": Kept[GameObject](lambda game, it: bool(goaders(game, it)), _place_goaded),
        "level": Kept(_level, _place_level),
        "unlocked": Kept(
            lambda _, it: [_face_names(it)[n] for n in layouts.unlocked_doors(it)], _place_unlocked
        ),
    }


def of_player(game: Game, player: Player) -> Designations:
    venturing = player.state(Venturing)
    if designations_of(player) or player.state(Temptations).count or venturing.dungeon or venturing.completed:
        return _read(OF_PLAYERS, OF_PLAYERS, game, player)
    return {}


def of_object(member: GameObject) -> Designations:
    """This is asked of every permanent at every change, so only those that it could have are tried."""
    game, table = member.game, of_objects()
    names = sorted(member.designations & table.keys()) if member.designations else []
    if member.face is not None:
        names += ("transformed", "unlocked")
    if "Class" in member.derived.types or member.has_state(Level):
        names.append("level")
    if game.lasting or "goaded" in statics.index(game).rules:
        names.append("goaded")
    return _read(table, names, game, member) if names else {}


def _read(table: dict[str, Kept[Holder]], names: Iterable[str], game: Game, holder: Holder) -> Designations:
    return {name: value for name in names if (value := table[name].read(game, holder))}


def place(table: dict[str, Kept[Holder]], game: Game, holder: Holder, given: Designations) -> None:
    for name in sorted(given):  # a dungeon before its room
        table[name].place(game, holder, given[name])
