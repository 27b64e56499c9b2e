"""What a player announces on casting or activating (601.2b to 601.2d)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mtg_oracle import vocabulary as v
from mtg_oracle.errors import Illegal
from mtg_oracle.queries import amounts
from mtg_oracle.stack import targets
from mtg_oracle.state import decisions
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


def announce_x(entry: GameObject, said: Announcement, needed: bool) -> None:
    """107.3a"""
    context = entry.context
    assert context
    if said.x is not None and (said.x < 0 or (said.x and not needed)):
        raise Illegal("X cannot have that value")
    if needed:
        context.x = decisions.number(context.game, context.you, context.source) if said.x is None else said.x


def announce_modes_and_targets(entry: GameObject, instructions: v.Instructions, said: Announcement) -> None:
    context = entry.context
    assert context
    if instructions.modes:
        options = targets.possible_modes(context, instructions)
        modes, limits = said.modes, instructions.choose
        if instructions.any_modes_if and amounts.holds(context, instructions.any_modes_if):
            limits = (0, len(instructions.modes))
        if modes is None and len(options) >= limits[0]:
            modes = decisions.modes(context.game, context.you, context.source, options, *limits)
        if modes is None or not decisions.legal_modes(modes, options, *limits):
            raise Illegal("those modes cannot be chosen")
        entry.modes = tuple(sorted(modes))
    elif said.modes:
        raise Illegal("it has no modes")
    pieces = targets.parts(instructions, entry.modes)
    if said.slots is not None:
        chosen = targets.arrange_slots(context, pieces, said.slots)
    else:
        chosen = targets.arrange(context, pieces, said.targets or list(said.divide or ()))
    unsaid = said.targets is None and said.slots is None and not said.divide
    if chosen is None and unsaid and all(targets.can_choose_all(context, piece.targets) for piece in pieces):
        chosen = targets.ask_for(context, pieces)
    if chosen is None:
        raise Illegal("the targets are not legal")
    context.targets = chosen
    targets.divide(context, pieces, said.divide)
