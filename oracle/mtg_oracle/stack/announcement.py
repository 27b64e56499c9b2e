"""What a player announces on casting or activating (601.2b to 601.2d)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mtg_oracle import vocabulary as v
from mtg_oracle.errors import Illegal
from mtg_oracle.queries import amounts
from mtg_oracle.stack import targets
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import Entity, GameObject


@dataclass(frozen=True, slots=True)
class Announcement:
    """What is left out but needed is asked for."""

    targets: Sequence[Entity] | None = None
    slots: Sequence[Sequence[Entity]] | None = None  # the targets, grouped by word "target"
    x: int | None = None
    modes: Sequence[int] | None = None
    divide: Mapping[Entity, int] | None = None
    half: str | None = None
    costs: Sequence[str] = ()
    pay: Sequence[GameObject] | None = None


def announce_x(context: Context, announcement: Announcement, needed: bool) -> None:
    """The player chooses the value of an X in the cost (107.3a)."""
    if announcement.x is not None and (announcement.x < 0 or (announcement.x and not needed)):
        raise Illegal("X cannot have that value")
    if needed:
        context.x = (
            decisions.number(context.game, context.you, context.source)
            if announcement.x is None
            else announcement.x
        )


def announce_modes_and_targets(
    entry: GameObject, instructions: v.Instructions, announcement: Announcement
) -> None:
    context = entry.context
    assert context
    if instructions.modes:
        options = targets.possible_modes(context, instructions)
        modes, limits = announcement.modes, instructions.choose
        if instructions.any_modes_if and amounts.holds(context, instructions.any_modes_if):
            limits = instructions.choose_then or (0, len(instructions.modes))
        if instructions.repeats_modes:
            options = sorted(options * limits[1])
        if modes is None and len(options) >= limits[0]:
            modes = decisions.modes(context.game, context.you, context.source, options, *limits)
        if modes is None or not decisions.legal_modes(modes, options, *limits):
            raise Illegal("those modes cannot be chosen")
        entry.modes = tuple(sorted(modes))
    elif announcement.modes:
        raise Illegal("it has no modes")
    pieces = targets.parts(instructions, entry.modes)
    if announcement.slots is not None:
        chosen = targets.arrange_slots(context, pieces, announcement.slots)
    else:
        chosen = targets.arrange(context, pieces, announcement.targets or list(announcement.divide or ()))
    unsaid = announcement.targets is None and announcement.slots is None and not announcement.divide
    if chosen is None and unsaid and all(targets.can_choose_all(context, piece.targets) for piece in pieces):
        chosen = targets.ask_for(context, pieces)
    if chosen is None:
        raise Illegal("the targets are not legal")
    context.targets = chosen
    if targets.avoids_a_requirement(context, pieces):
        raise Illegal("an effect requires another target")
    targets.divide(context, pieces, announcement.divide)
