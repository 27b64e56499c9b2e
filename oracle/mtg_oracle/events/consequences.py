"""What follows at once, and for good, when the layers give a new result."""

from mtg_oracle import vocabulary as v
from mtg_oracle.events import day_and_night
from mtg_oracle.queries import amounts
from mtg_oracle.state import removal_from_combat as removal
from mtg_oracle.state.context import Event
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject


def settle(game: Game) -> None:
    if end_lapsed_durations(game):
        return
    bound = []
    for permanent in game.battlefield:
        keywords = permanent.derived.abilities.keywords
        if "daybound" in keywords or "nightbound" in keywords:
            bound.append(permanent)
        if permanent.derived_controller is not permanent.last_controller:
            change_controller(game, permanent)
        types = permanent.derived.types
        if "Legendary" in types or "World" in types or permanent.legend_since or permanent.world_since:
            _note_ages(game, permanent)
    if game.combat.had_attackers:
        removal.remove_the_unfit(game)
    if bound:
        day_and_night.keep_up(game, bound)


def end_lapsed_durations(game: Game) -> bool:
    """A "for as long as" effect ends, and does not come back (611.2b)."""
    lapsed = [
        lasting
        for lasting in game.lasting
        if isinstance(lasting.duration, v.While)
        and not amounts.holds(lasting.context, lasting.duration.condition)
    ]
    for lasting in lapsed:
        game.lasting.remove(lasting)
        game.note("duration-ends", lasting=lasting)
        game.touch()
    return bool(lapsed)


def change_controller(game: Game, permanent: GameObject) -> None:
    """302.6, 506.4"""
    former, permanent.last_controller = permanent.last_controller, permanent.derived_controller
    if former is not None:
        permanent.summoning_sick = True
        permanent.controlled_since = game.tick()
        removal.remove_from_combat(game, permanent)
        game.unannounced.append(Event("changes_controller", permanent, former, permanent.derived_controller))


def _note_ages(game: Game, permanent: GameObject) -> None:
    """Since when it has been a legend of its name, or a world. What changes together gets one time."""
    now = permanent.derived
    if "Legendary" not in now.types:
        permanent.legend_since = None
    elif not permanent.legend_since or permanent.legend_since[0] != now.name:
        permanent.legend_since = (now.name, game.version)
    permanent.world_since = (permanent.world_since or game.version) if "World" in now.types else None
