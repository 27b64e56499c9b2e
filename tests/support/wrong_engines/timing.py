"""Faults in priority, in when triggers go on the stack, and in the end of the turn."""

from mtg_oracle import vocabulary as v
from mtg_oracle.events import performing as events
from mtg_oracle.events import triggers
from mtg_oracle.queries import durations
from mtg_oracle.stack import stacking_triggers
from mtg_oracle.state.context import Trigger
from mtg_oracle.state.instructions import HANDLERS
from mtg_oracle.turn import priority, state_based_actions
from mtg_oracle.turn import steps as turn
from support.wrong_engines.faults import fault, variant

_STEPS = turn.TURN_BASED_ACTIONS


@fault("603.3b", stacking_triggers, "stacking_order")
def active_player_stacks_last(real, game):
    """Players put their triggers on the stack in reverse turn order."""
    return real(game)[::-1]


@fault("117.5 603.3 704.3", priority, "settle")
def triggers_precede_state_based_actions(real, game):
    """Waiting triggers go on the stack, targets and all, before anything dies."""
    events.announce(game, [])
    stacked = stacking_triggers.put_on_stack(game)
    return real(game) or stacked


def _is_for_a_later_end_step(context, effect):
    return context.game.turn.step == "end" and any(on.step == "end" for on in effect.ability.on)


@fault("513.2", HANDLERS, v.Delay)
def end_step_trigger_is_lost(real, context, effect):
    """An ability for the next end step never triggers if it was made in an end step."""
    if not _is_for_a_later_end_step(context, effect):
        real(context, effect)


@variant("513.2", HANDLERS, v.Delay)
def end_step_trigger_fires_at_once(real, context, effect):
    """An ability for the next end step triggers in the end step in which it was made."""
    if _is_for_a_later_end_step(context, effect):
        triggers.queue(context.game, Trigger(effect.ability, context.copy()))
    else:
        real(context, effect)


@fault("117.3a 507.2", _STEPS, "begin_combat")
def no_priority_as_combat_begins(real, game):
    """The beginning of combat goes by without priority unless something triggers."""
    real(game)
    return priority.settle(game)


@variant("117.3a 510.3 510.4", _STEPS, "first_strike_damage")
def no_priority_between_damage_steps(real, game):
    """Regular damage follows first-strike damage at once unless something triggers."""
    real(game)
    priority.settle(game)
    return bool(game.stack)


@fault("117.3b", priority, "after_resolution")
def controller_gets_priority_after_resolution(real, game):
    """Priority goes to whoever controlled what has just resolved."""
    priority.give(game, game.resolving.controller)


@variant("117.3c", priority, "after_action")
def caster_loses_priority(real, game, player):
    """Putting something on the stack hands priority on."""
    real(game, game.after(player) if game.stack else player)


@variant("117.4", priority, "after_action")
def earlier_passes_still_count(real, game, player):
    """A player who passed before a response is not asked again."""
    passed = game.passed - {player}
    real(game, player)
    game.passed |= passed


@fault("514.3a", priority, "settle")
def cleanup_never_gives_priority(real, game):
    """What triggers in the cleanup step waits for the next turn."""
    return game.turn.step != "cleanup" and real(game)


@variant("514.3a", _STEPS, "cleanup")
def cleanup_is_never_repeated(real, game):
    """The turn ends when players have passed in a cleanup step."""
    eventful = real(game)
    game.turn.steps_left.clear()
    return eventful


@fault("514.2", turn, "remove_damage")
def only_creatures_heal(real, game):
    """A permanent that is no creature at cleanup keeps its damage."""
    kept = {each: each.damage for each in game.battlefield if not each.is_a("Creature")}
    real(game)
    for permanent, damage in kept.items():
        permanent.damage = damage


@fault("514.1", turn, "discard_to_hand_size")
def every_player_discards(real, game, player):
    """The hand size is enforced on all players in every turn."""
    for each in game.in_turn_order():
        real(game, each)


@variant("514.1", turn, "no_turn_based_action")
def discard_comes_in_the_end_step(real, game):
    """The active player discards as the end step begins."""
    if game.turn.step == "end":
        turn.discard_to_hand_size(game, game.active)
    return real(game)


@fault("514.2", turn, "remove_damage")
def effects_end_before_damage_heals(real, game):
    """A creature shrinks at cleanup with its damage still on it, and may die of that."""
    durations.end(game, "end_of_turn")
    state_based_actions.check(game)
    real(game)


@variant("514.2", turn, "no_turn_based_action")
def effects_end_in_the_end_step(real, game):
    """Effects for the turn are over as the end step begins."""
    if game.turn.step == "end":
        durations.end(game, "end_of_turn")
    return real(game)


@fault("514.3", _STEPS, "cleanup")
def cleanup_always_gives_priority(real, game):
    """Players get priority in every cleanup step."""
    real(game)
    return True
