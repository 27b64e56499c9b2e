"""Faults in what an object is after it has changed zones, and in last known information."""

from mtg_oracle.events import zones
from mtg_oracle.events.zones import Strays
from mtg_oracle.queries import amounts, references
from mtg_oracle.state.context import ResolvedEffect
from mtg_oracle.state.objects import GameObject
from mtg_oracle.turn import resolution, state_based_actions
from support.wrong_engines.faults import fault, pretending, variant


def _returned(entity):
    """What an object has become, if that is in the zone that it left."""
    latest = entity
    while isinstance(latest, GameObject) and latest.successor:
        latest = latest.successor
    return latest if latest is not entity and latest.zone == entity.zone else entity


@fault("400.7 608.2b", resolution, "legal_targets")
def target_follows_its_card(real, context, pieces):
    """A card that has left and come back is still the target."""
    context.targets = [[list(map(_returned, slot)) for slot in mode] for mode in context.targets]
    return real(context, pieces)


@variant("400.7 603.7c", references, "follow")
def delayed_trigger_follows_its_card(real, context, entities):
    """A delayed ability finds a card that has left and come back."""
    delayed = isinstance(context.key, ResolvedEffect)
    found = real(context, entities := list(entities))
    if not delayed or found:
        return found
    steps = [each.successor if each in context.followed else each for each in entities]
    return real(context, map(_returned, filter(None, steps)))


def _moved(real, game, moves):
    real(game, moves)
    return [(event.subject, event.arrival) for event in moves if event.arrival]


@fault("400.7", zones, "move_all")
def effects_survive_a_zone_change(real, game, moves):
    """Resolved effects stay with the card wherever it goes."""
    for old, new in _moved(real, game, moves):
        for lasting in game.lasting:
            if lasting.changes and old in lasting.changes:
                lasting.changes[new] = lasting.changes[old]


@variant("400.7", zones, "move_all")
def damage_survives_a_zone_change(real, game, moves):
    """A card comes back with the damage that it left with."""
    for old, new in _moved(real, game, moves):
        new.damage = old.damage


@fault("111.8 704.5d", zones, "can_move")
def departed_token_returns(real, game, event):
    """A token that has left the battlefield moves on like a card."""
    if event.subject.piece.nature != "token":
        return real(game, event)
    with pretending(event.subject.piece, "nature", "card"):
        return real(game, event)


@variant("704.5d 111.7", state_based_actions, "check")
def departed_token_lingers(real, game):
    """A token stays in the zone that it went to."""
    game.state(Strays).objects[:] = [
        each for each in game.state(Strays).objects if each.piece.nature != "token"
    ]
    return real(game)


@fault("608.2h 113.7a", amounts, "stat")
def departed_object_is_read_as_printed(real, entity, name):
    """The size of what has left is taken from the card."""
    if not (isinstance(entity, GameObject) and entity.gone):
        return real(entity, name)
    with pretending(entity, "derived", entity.base):
        return real(entity, name)


@variant("608.2h 113.7a", amounts, "stat")
def departed_object_is_read_as_zero(real, entity, name):
    """What has left has no size."""
    return 0 if isinstance(entity, GameObject) and entity.gone else real(entity, name)


@fault("704.8", state_based_actions, "perform")
def counters_cancel_before_death(real, game, actions):
    """A dying creature is remembered with its opposing counters already gone."""
    for part in (True, False):
        if some := [each for each in actions if (each.name == "counters-cancel") == part]:
            real(game, some)
