"""Putting triggered abilities on the stack (603.3)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.events import triggers
from mtg_oracle.queries import references
from mtg_oracle.stack import targets
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context, Trigger
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject, Player


def put_on_stack(game: Game) -> bool:
    """Each player in turn order puts theirs on, in any order (603.3b). Says whether any were waiting."""
    waiting, game.waiting = game.waiting, []
    if not waiting:
        return False
    waiting = [trigger for trigger in waiting if _is_wanted(game, trigger)]
    second = [
        each
        for each in waiting
        if game.edition.triggers_stack_in_two_rounds and triggers.is_about_triggering(each)
    ]
    for batch in ([each for each in waiting if each not in second], second):
        for player in stacking_order(game):
            theirs = [trigger for trigger in batch if (trigger.controller or trigger.context.you) is player]
            for trigger in reversed(decisions.order(game, player, theirs, _source, number_of=_place_in_text)):
                stack(game, trigger)
    return True


def stacking_order(game: Game) -> list[Player]:
    return game.in_turn_order()


def _source(trigger: Trigger) -> Entity:
    source = trigger.context.source
    return trigger.context.you if source.piece.nature == "none" else source


def _place_in_text(trigger: Trigger) -> int:
    """Among its source's triggered abilities, from 1. A delayed trigger comes after them all."""
    source = trigger.context.source
    abilities = source.derived.abilities.held
    keys = [(source, each.key) for each in abilities if isinstance(each.ability, v.Triggered)]
    return keys.index(trigger.context.key) + 1 if trigger.context.key in keys else len(keys) + 1


def _is_wanted(game: Game, trigger: Trigger) -> bool:
    """Once, a "may" was decided now, by a player who then controlled the ability (410.2, 410.5 of 2000)."""
    context, (first, *rest) = trigger.context, trigger.ability.effects or (None,)
    optional = (
        isinstance(first, v.May)
        and not first.otherwise
        and all(isinstance(each, v.If) and each.condition == "done" for each in rest)
    )
    if not (optional and isinstance(first, v.May) and game.edition.may_decided_on_stacking):
        return True
    chooser = next(iter(references.players(context, first.who)), None)
    if chooser is None:
        return True
    if game.edition.may_gives_control_of_trigger:
        trigger.controller = chooser
    context.decided = True
    return targets.can_choose_all(context, trigger.ability.targets) and decisions.may(
        game, chooser, context.source
    )


def stack(game: Game, trigger: Trigger) -> None:
    """With modes and targets chosen; without legal ones it is removed at once (603.3c, 603.3d)."""
    context = trigger.context
    entry = new_entry(game, trigger.ability, context, trigger.controller)
    entry.kind = trigger.kind
    if targets.choose_for_trigger(entry, trigger.ability):
        targets.put_on_stack(game, entry)
    else:
        game.note("trigger-removed", trigger=trigger)


def new_entry(
    game: Game, ability: v.Instructions, context: Context, controller: Player | None = None
) -> GameObject:
    """An ability as an object for the stack, where it is independent of its source (113.7a)."""
    entry = game.new_object(game.new_piece(controller or context.you, "none"), "stack")
    entry.kind, entry.instructions, entry.context = "ability", ability, context
    return entry
