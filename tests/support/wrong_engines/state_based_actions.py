"""Faults in state-based actions, and in what else happens at one moment."""

from mtg_oracle import vocabulary as v
from mtg_oracle.events import attachment, damage, ending, replacement, triggers, zones
from mtg_oracle.events import performing as events
from mtg_oracle.events.zones import FailedDraws
from mtg_oracle.queries import references, statics
from mtg_oracle.stack import stacking_triggers
from mtg_oracle.state import instructions
from mtg_oracle.state.objects import Player, in_game
from mtg_oracle.turn import priority
from mtg_oracle.turn import state_based_actions as checks
from support.wrong_engines.faults import fault, memory, variant


@fault("704.3", checks, "perform")
def actions_one_by_one(real, game, actions):
    """Each permanent is dealt with in an event of its own, and looked at again when its turn comes."""
    real(game, [each for each in actions if isinstance(each.subject, Player)])
    for subject in dict.fromkeys(each.subject for each in actions if not isinstance(each.subject, Player)):
        theirs = [each for each in actions if each.subject is subject]
        too_small = all(each.name in ("zero-toughness", "lethal-damage") for each in theirs)
        if subject.present and too_small and subject.now.toughness > subject.damage:
            continue
        real(game, theirs)


@fault("104.4a", ending, "after_losses")
def simultaneous_loss_has_a_winner(real, game, happened):
    """Of players who lose together, the last in turn order wins."""
    losers = [event.player for event in happened if event.kind == "loses_game"]
    if losers and not game.in_turn_order():
        losers[-1].left = False
    real(game, happened)


@fault("704.3 614.1 614.4", replacement, "replace_all")
def replacement_leaves_too_soon(real, game, proposed):
    """A permanent replaces nothing for others in the event in which it leaves."""
    leaving = {event.subject for event in proposed if event.origin == "battlefield"}
    active = [each for kind in statics.index(game).replacements.values() for each in kind if not each.lasting]
    for event in proposed:
        event.applied |= {each.key for each in active if each.context.source in leaving - {event.subject}}
    return real(game, proposed)


@fault("101.4 608.2e", instructions.HANDLERS, v.Sacrifice)
def players_act_one_after_another(real, context, effect):
    """Told to sacrifice or discard, each player chooses and does it before the next chooses."""
    if not isinstance(effect.what, v.Choose) or effect.what.by not in ("players", "opponents"):
        real(context, effect)
        return
    _in_turn(real, context, effect.what.by, v.changed(effect, what=v.changed(effect.what, by="each")))


@players_act_one_after_another.also(instructions.HANDLERS, v.Discard)
def _discard_in_turn(real, context, effect):
    if effect.who in ("players", "opponents"):
        _in_turn(real, context, effect.who, v.changed(effect, who="each"))
    else:
        real(context, effect)


def _in_turn(handler, context, who, effect):
    outer, results = context.each, []
    for player in references.players(context, who):
        context.each = player
        handler(context, effect)
        results += context.result
    context.each = outer
    instructions.record(context, results)


@fault("603.10a", triggers, "watching")
def leaving_permanent_sees_no_others(real, game, event, before, after):
    """A permanent does not trigger for those that leave together with it."""
    for active, on in real(game, event, before, after):
        source = active.context.source
        if active.lasting or not (source.gone and source.zone == "battlefield") or source is event.subject:
            yield active, on


@fault("702.15e 119.9", damage, "lifelink_gains")
def lifelink_gain_per_recipient(real, game, dealt):
    """A source that damages several things causes as many gains."""
    return [gain for event in dealt for gain in real(game, [event])]


@variant("702.15e 119.9", damage, "lifelink_gains")
def lifelink_gains_are_merged(real, game, dealt):
    """All of a player's sources cause a single gain."""
    merged = {}
    for gain in real(game, dealt):
        if merged.setdefault(gain.player, gain) is not gain:
            merged[gain.player].amount += gain.amount
    return list(merged.values())


@fault("702.15b 510.2 120.3f", damage, "lifelink_gains")
def lifelink_comes_after_the_check(real, game, dealt):
    """The life is gained only once state-based actions have been checked."""
    memory(game).setdefault("gains", []).extend(real(game, dealt))
    return []


@lifelink_comes_after_the_check.also(checks, "check")
def _check_then_gain(real, game):
    acted = real(game)
    gains = memory(game).pop("gains", [])
    if gains:
        events.perform(game, gains)
    return acted or bool(gains)


def _without(finders, spared):
    return tuple(
        lambda game, find=find: (action for action in find(game) if not spared(action)) for find in finders
    )


def _has_a_host(action):
    host = action.subject.attached_to
    return host is not None and in_game(host) and attachment.is_attachable(action.subject)


@fault("704.5m 702.16c", checks, "CHECKS")
def aura_stays_on_an_illegal_host(real):
    """An Aura falls off only when its host has left."""
    return _without(real, lambda each: each.name == "aura-falls" and _has_a_host(each))


@variant("704.5n 702.16d", checks, "CHECKS")
def equipment_stays_on_an_illegal_host(real):
    """Equipment comes off only when its host has left."""
    return _without(real, lambda each: each.name == "unattach" and _has_a_host(each))


def _destroying(rule, real, name, permanents):
    if name != rule:
        return real(name, permanents)
    doomed = (each for each in permanents if not each.has("indestructible"))
    return (checks.Action(name, each, zones.destruction(each.game, each)) for each in doomed)


@fault("704.5j", checks, "to_graveyard")
def legend_rule_destroys(real, name, permanents):
    """Indestructible and regeneration save a permanent from the legend rule."""
    return _destroying("legend-rule", real, name, permanents)


@variant("704.5f", checks, "to_graveyard")
def zero_toughness_destroys(real, name, permanents):
    """Indestructible and regeneration save a creature with no toughness."""
    return _destroying("zero-toughness", real, name, permanents)


@fault("704.5q 122.3", checks, "CHECKS")
def counters_never_cancel(real):
    """+1/+1 and -1/-1 counters stay side by side."""
    return _without(real, lambda each: each.name == "counters-cancel")


@fault("704.4", instructions, "follow")
def actions_checked_during_resolution(real, context, effects):
    """State-based actions are checked after every instruction."""
    game = context.game
    for effect in effects:
        real(context, [effect])
        if game.resolving and game.resolving.context is context:
            checks.check(game)


@fault("704.3 117.5", priority, "settle")
def actions_checked_once(real, game):
    """What one round of state-based actions brings about has to wait for the next priority."""
    events.announce(game, [])
    acted = checks.check(game)
    return stacking_triggers.put_on_stack(game) or acted


@fault("704.5b 104.3c", checks, "check")
def empty_library_loses(real, game):
    """A player loses as soon as their library is empty."""
    for player in game.players:
        if not player.library:
            game.state(FailedDraws).players.add(player)
    return real(game)
