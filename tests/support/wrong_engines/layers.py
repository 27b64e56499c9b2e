"""Faults in continuous effects."""

from mtg_oracle import vocabulary as v
from mtg_oracle.effects import lasting as lasting_effects
from mtg_oracle.events import consequences
from mtg_oracle.events import performing as happenings
from mtg_oracle.layers import applying, changes, dependency, effects, system
from mtg_oracle.queries import durations, references
from mtg_oracle.state.context import ResolvedEffect
from mtg_oracle.state.instructions import HANDLERS
from support.wrong_engines.faults import fault, memory


@fault("613.6", system, "apply_effects")
def effect_stops_with_its_ability(real, game, run, layer):
    """An effect that has begun to apply gives up its later layers once its ability is removed."""
    going = [each for each in run if not each.static or each.affected is None or effects.current_text(each)]
    return real(game, going, layer)


@fault("613.8 613.8a 613.8b", dependency, "next_effect")
def dependency_ignored(real, game, waiting, layer):
    """No effect ever waits for another."""
    return waiting[0]


@fault("613.7", system, "enlist")
def oldest_effect_wins(real, game, waiting, found):
    """Within a layer the newest effect is applied first."""
    real(game, waiting, found)
    for queue in waiting.values():
        queue.sort(key=lambda each: (effects.rank(game.edition, each), [-part for part in each.timestamp]))


@fault("613.4c 613.4d", effects, "layer_of")
def modifiers_follow_a_switch(real, edition, change, effect):
    """A switch is done before bonuses and counters are added."""
    layer = real(edition, change, effect)
    return {"switching": "modifying", "modifying": "switching", "counters": "switching"}.get(layer, layer)


@fault("613.4b 613.4c", effects, "layer_of")
def setting_size_erases_modifiers(real, edition, change, effect):
    """Bonuses and counters share a layer with effects that set the size, so older ones are overwritten."""
    layer = real(edition, change, effect)
    return "setting" if layer in ("modifying", "counters") else layer


@fault("611.2a", consequences, "end_lapsed_durations")
def resolved_effect_needs_its_ability(real, game):
    """What an ability has already done is undone when its permanent is stripped of abilities."""
    for lasting in list(game.lasting):
        source = lasting.context.source
        if source.is_permanent and source.base.abilities.held and not source.derived.abilities.held:
            game.lasting.remove(lasting)
            game.touch()
    return real(game) or game.stale


@fault("614.12", system, "preview")
def enters_as_printed(real, game, newcomer):
    """How a permanent enters is read off the card, whatever effects await it."""
    real(game, newcomer)
    if newcomer.zone == "battlefield":
        newcomer.derived = newcomer.copiable


@fault("613.1a 707.2", system, "derive")
def copy_takes_everything(real, game, entering=None):
    """A copy gets the original's current values, with bonuses and counters baked in."""
    real(game, entering)
    for each in game.battlefield:
        each.copiable = each.derived


@fault("613.1b", durations, "end")
def control_reverts_to_the_owner(real, game, duration, player=None):
    """When a temporary change of control ends, the owner gets the permanent despite other such effects."""
    before = list(game.lasting)
    real(game, duration, player)
    for ended in (each for each in before if each not in game.lasting):
        for permanent, parts in (ended.changes or {}).items():
            taken = any(isinstance(part, v.Control) for part in parts)
            if taken and permanent.controller is not permanent.owner:
                home = {permanent: (changes.FixedControl(controller=permanent.owner),)}
                game.lasting.append(
                    ResolvedEffect(ended.context, "forever", game.tick(), game.turn.number, home)
                )
                game.touch()


def _remember_instruction(real, context, effect):
    game = context.game
    before = list(game.lasting)
    real(context, effect)
    memory(game).update({each.context: effect for each in game.lasting if each not in before})


@fault("611.2c", happenings, "announce")
def resolved_change_reaches_latecomers(real, game, events, before=None):
    """A spell that changed a group of permanents also changes those that join the group by entering."""
    arrivals = [event.arrival for event in events if event.arrival and event.arrival.is_permanent]
    for lasting in game.lasting:
        effect = memory(game).get(lasting.context)
        for new in arrivals if effect and isinstance(effect.what, v.Filter) else ():
            if references.includes(lasting.context, effect.what, new):
                lasting.changes[new] = next(iter(lasting.changes.values()))
                game.touch()
    real(game, events, before)


resolved_change_reaches_latecomers.also(HANDLERS, v.Apply)(_remember_instruction)


@fault("611.2c", lasting_effects, "impose_on_each")
def resolved_rule_misses_latecomers(real, context, effect, ability, field):
    """A spell that changes the rules binds only the permanents that were there as it resolved."""
    if isinstance(ability, v.Rule) and isinstance(ability.what, v.Filter):
        field = "what" if ability.what.zone == "battlefield" else field
    real(context, effect, ability, field)


@fault("608.2h 611.2d", applying, "outcome")
def resolved_number_is_recalculated(real, effect, layer, matches):
    """The size of a resolved bonus is worked out afresh whenever the game changes."""
    result = real(effect, layer, matches)
    instruction = memory(effect.context.game).get(effect.context)
    if not (result and instruction and layer == "modifying"):
        return result
    bonuses = [change for change in instruction.changes if isinstance(change, v.Modify)]
    for each in result:
        each.changes = [changes.fix(effect.context, bonus, each.objects[0]) for bonus in bonuses]
    return result


resolved_number_is_recalculated.also(HANDLERS, v.Apply)(_remember_instruction)


@fault("611.2b", consequences, "end_lapsed_durations")
def conditional_duration_never_ends(real, game):
    """An effect that lasts while something is so outlives that."""
    return False
