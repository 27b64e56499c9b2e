"""What cards say of a Room's doors. The doors themselves belong to the split layout (709.5)."""

from functools import partial

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Mechanic, Wording
from mtg_oracle.cards.layouts import FULLY_UNLOCKS, UNLOCKS
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing, need
from mtg_oracle.grammar.phrases import things
from mtg_oracle.grammar.phrases.triggers import Occasion
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates


class DoorIs(v.ConditionTerm, frozen=True):
    """The door whose unlocking is the event has a given name (709.5h)."""

    name: str  # the name


@evaluates(DoorIs)
def _door_is(context: Context, term: DoorIs) -> bool:
    room, event = context.source, context.event
    assert event and room.piece.card
    door = event.amount - 1 if event.amount else room.face or 0
    return room.piece.card.faces[door].name == term.name


def _this_door(r: Reading, who: Thing) -> Occasion:
    need(who.ref == "you" and "Room" in r.face.type)
    return Occasion(v.On(UNLOCKS, "self"), [], provided=DoorIs(r.face.name))


def _fully(_: Reading, who: Thing) -> Occasion:
    need(who.ref == "you")
    return Occasion(v.On(FULLY_UNLOCKS, player="you"), [])


def _read_unlock(r: Reading, what: Parse, or_lock: bool = False) -> list[Item]:
    room = things.permanent(r, what)
    need(isinstance(room.ref, v.Target))
    return [v.Unlock(room.ref, or_lock)]


ROOMS = Mechanic(
    name="room",
    rule={"2026": "709.5"},
    terms=(DoorIs,),
    wordings=(
        Wording("happening", '"unlock this door"', _this_door),
        Wording("happening", '"fully unlock a room"', _fully),
        Wording("deed", '"unlock a locked door of" thing', _read_unlock),
        Wording("deed", '"lock or unlock a door of" thing', partial(_read_unlock, or_lock=True)),
    ),
    events={UNLOCKS: "A door of {subject} is unlocked", FULLY_UNLOCKS: "{subject} is fully unlocked"},
)
