"""Faults in what is checked as a spell or ability triggers or resolves."""

from mtg_oracle.events import triggers, zones
from mtg_oracle.turn import resolution
from support.wrong_engines.faults import fault, variant


@fault("608.2b", resolution, "has_lost_its_targets")
def spell_resolves_without_targets(real, chosen, legal):
    """A spell with no legal target left still does the rest."""
    return False


@fault("608.2b", resolution, "has_lost_its_targets")
def one_illegal_target_stops_the_spell(real, chosen, legal):
    """A spell needs all its targets."""
    return chosen != legal


@variant("608.2b", resolution, "legal_targets")
def one_legal_target_excuses_the_rest(real, context, pieces):
    """While a spell has a legal target, it affects the illegal ones too."""
    legal = real(context, pieces)
    return context.targets if any(map(any, legal)) else legal


@fault("603.4 608.2a", resolution, "still_holds")
def condition_not_checked_on_resolution(real, context, ability):
    """An intervening "if" counts only as the ability triggers."""
    return True


@fault("603.4", triggers, "intervening_if")
def condition_not_checked_on_triggering(real, context, ability):
    """An intervening "if" counts only as the ability resolves."""
    return True


@fault("113.7a", zones, "take_out")
def ability_leaves_with_its_source(real, game, old):
    """Removing a permanent removes its abilities from the stack."""
    real(game, old)
    for entry in list(game.stack) if old.zone == "battlefield" else ():
        if entry.kind == "ability" and entry.context.source is old and entry is not game.resolving:
            real(game, entry)
