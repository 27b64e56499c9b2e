"""Locking and unlocking the doors of Rooms (709.5)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards import layouts
from mtg_oracle.events import performing as events
from mtg_oracle.queries import references
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles
from mtg_oracle.state.objects import GameObject


def _doors(room: GameObject, effect: v.Unlock) -> dict[str, int]:
    """Those that can be chosen, by name."""
    faces = room.piece.card.faces if room.piece.card and room.copiable.has_doors else ()
    spared = () if effect.or_lock else layouts.unlocked_doors(room)
    return {face.name: door for door, face in enumerate(faces) if door not in spared}


def _can_unlock(context: Context, effect: v.Unlock) -> bool:
    return any(_doors(each, effect) for each in references.permanents(context, effect.what or "self"))


@handles(v.Unlock, possible=_can_unlock)
def unlock(context: Context, effect: v.Unlock) -> None:
    if effect.what is None:
        _turn_lock(context.source, context.chosen_number or 0)
        return
    for room in references.permanents(context, effect.what):
        if doors := _doors(room, effect):
            _turn_lock(
                room, doors[decisions.word(context.game, context.you, context.source, "option", [*doors])]
            )


def _turn_lock(room: GameObject, door: int) -> None:
    layouts.turn_lock(room, door)
    unlocked = layouts.unlocked_doors(room)
    happened = [events.about(layouts.UNLOCKS, room, amount=door + 1)] if door in unlocked else []
    if len(unlocked) == 2:  # 709.5i
        happened.append(events.about(layouts.FULLY_UNLOCKS, room))
    events.commit(room.game, happened)
