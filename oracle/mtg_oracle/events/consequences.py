"""What follows at once, and for good, when the layers give a new result."""

from dataclasses import dataclass, field

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import ability_named
from mtg_oracle.events import day_and_night
from mtg_oracle.layers import system
from mtg_oracle.queries import amounts
from mtg_oracle.state import removal_from_combat as removal
from mtg_oracle.state.context import Event
from mtg_oracle.state.designations import RING_BEARER
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject


@dataclass(slots=True)
class Seniority:
    """Since when each permanent has been a legend of its name, or a world (704.5j, 704.5k)."""

    legends: dict[GameObject, tuple[str, int]] = field(default_factory=dict)
    worlds: dict[GameObject, int] = field(default_factory=dict)

    def update(self, permanent: GameObject, moment: int) -> None:
        """What changes together gets one time."""
        now = permanent.derived
        if "Legendary" not in now.types:
            self.legends.pop(permanent, None)
        elif permanent not in self.legends or self.legends[permanent][0] != now.name:
            self.legends[permanent] = (now.name, moment)
        if "World" in now.types:
            self.worlds.setdefault(permanent, moment)
        else:
            self.worlds.pop(permanent, None)

    def date_from_entry(self) -> None:
        """For a position, which has no past."""
        self.legends = {each: (each.name, each.entered) for each in self.legends}
        self.worlds = {each: each.entered for each in self.worlds}


def apply_layers(game: Game) -> None:
    """Start afresh from printed values whenever anything has changed (613.5)."""
    while game.stale:
        system.derive(game)
        settle(game)


def settle(game: Game) -> None:
    if end_lapsed_durations(game):
        return
    bound = []
    watchers = []
    ages = game.state(Seniority)
    for permanent in game.battlefield:
        keywords = permanent.derived.abilities.keywords
        if "daybound" in keywords or "nightbound" in keywords:
            bound.append(permanent)
        for name in keywords:
            if (record := ability_named(name)) and record.any_time:
                watchers.append((record.any_time, permanent))
        if permanent.derived_controller is not permanent.last_controller:
            change_controller(game, permanent)
        types = permanent.derived.types
        if "Legendary" in types or "World" in types or permanent in ages.legends or permanent in ages.worlds:
            ages.update(permanent, game.cache.version)
    if game.combat.had_attackers:
        removal.remove_the_unfit(game)
    if bound:
        day_and_night.keep_up(game, bound)
    for any_time, permanent in watchers:
        any_time(permanent)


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
    """A new controller brings summoning sickness, and removal from combat (302.6, 506.4)."""
    former, permanent.last_controller = permanent.last_controller, permanent.derived_controller
    if former is not None:
        permanent.summoning_sick = True
        permanent.designations -= {RING_BEARER}  # 701.54a
        permanent.controlled_since = game.tick()
        removal.remove_from_combat(game, permanent)
        game.unannounced.append(Event("changes_controller", permanent, former, permanent.derived_controller))
