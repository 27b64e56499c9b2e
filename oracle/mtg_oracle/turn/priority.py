"""Priority (117)."""

from collections.abc import Hashable

from mtg_oracle.errors import NotSupported
from mtg_oracle.events import ending, zones
from mtg_oracle.events import performing as events
from mtg_oracle.stack import stacking_triggers
from mtg_oracle.state.context import Event
from mtg_oracle.state.decisions import Unprompted
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject, Player
from mtg_oracle.turn import resolution, state_based_actions
from mtg_oracle.turn import steps as turn

MOST_CHECKS = 2000  # rounds of state-based actions in a row; more can only be a loop
LONGEST_CHAIN = 1000  # triggers in a row, each set off by the one before


def settle(game: Game) -> bool:
    """State-based actions until none applies, then triggers, and so on (117.5). Says if there were any."""
    events.announce(game, [])
    _exile_the_abandoned(game)
    seen: dict[Hashable, int] = {}
    for rounds in range(MOST_CHECKS):
        if not (state_based_actions.check(game) or stacking_triggers.put_on_stack(game)):
            return rounds > 0
        if rounds >= 10 and _loop(game, seen) is not None:
            if game.options.range_of_influence is not None:
                raise NotSupported("it is not known which objects are in a loop of state-based actions")
            game.note("mandatory-loop")
            ending.finish(game, "draw")
    raise NotSupported("state-based actions go on without end, and without repeating themselves")


def _exile_the_abandoned(game: Game) -> None:
    """What has fallen back to a player who has left the game. This gives nobody priority (800.4c)."""
    if any(player.left for player in game.players):
        abandoned = [each for each in game.battlefield if each.controller.left]
        events.perform(game, [zones.move(each, "exile", rule="leaves-game") for each in abandoned])


def give(game: Game, player: Player) -> None:
    """If they have left the game, the next player gets it (800.4a, 800.4j)."""
    game.priority = None
    settle(game)
    game.resolving = None
    game.priority = game.after(player) if player.left else player
    game.note("priority", player=game.priority)


def after_action(game: Game, player: Player) -> None:
    """Whoever acted keeps priority, and earlier passes no longer count (117.3c, 117.4)."""
    game.passed.clear()
    game.state(Unprompted).states.clear()
    give(game, player)


def after_resolution(game: Game) -> None:
    """The active player gets priority (117.3b)."""
    give(game, game.active)


def pass_priority(game: Game, player: Player) -> None:
    game.note("pass", player=player)
    game.passed.add(player)
    move_on(game, player)


def move_on(game: Game, player: Player) -> None:
    """To the next player (117.3d), or once all have passed in a row, to the stack or next step (117.4)."""
    if not game.passed.issuperset(game.in_turn_order()):
        give(game, game.after(player))
        return
    game.passed.clear()
    game.priority = None
    if game.stack:
        if not _ends_in_loop(game, game.stack[-1]):
            resolution.resolve_top(game)
        if not game.turn.is_ending:
            after_resolution(game)
            return
    game.state(Unprompted).states.clear()
    turn.advance(game)


def _ends_in_loop(game: Game, entry: GameObject) -> bool:
    """A loop of mandatory actions is a draw (104.4b), at least around the objects in it (104.4f)."""
    depth = entry.context.depth if entry.context else 0
    if depth > LONGEST_CHAIN:
        raise NotSupported("triggered abilities go on without end, and without repeating themselves")
    if depth < 4 or (loop := _loop(game, game.state(Unprompted).states)) is None:
        return False
    game.note("mandatory-loop")
    parts = (each for event in loop for each in (event.subject, event.other))
    ending.draw(game, {each.controller for each in (entry, *parts) if isinstance(each, GameObject)})
    return True


def _loop(game: Game, seen: dict[Hashable, int]) -> list[Event] | None:
    """What has happened since the game was last in this state, if it has been."""
    permanents = (
        (each.name, each.controller.id, each.tapped, each.damage, sorted(each.counters.items()))
        for each in game.battlefield
    )
    state = repr(
        (
            sorted(permanents),
            [(each.context.source.name if each.context else "", each.controller.id) for each in game.stack],
            [
                (each.life, each.counters, len(each.hand), len(each.library), len(each.graveyard))
                for each in game.players
            ],
        )
    )
    if state in seen:
        return game.turn.history[seen[state] :]
    seen[state] = len(game.turn.history)
    return None
