"""The oracle from outside: set up a position, then take actions. Each stops at the next priority."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from mtg_oracle import effects
from mtg_oracle.cards.layouts import of_card
from mtg_oracle.editions.switches import Edition
from mtg_oracle.errors import Illegal
from mtg_oracle.events import consequences, ending, zones
from mtg_oracle.events.consequences import Seniority
from mtg_oracle.queries import influence, teams
from mtg_oracle.stack import activating, casting, special_actions
from mtg_oracle.stack.announcement import Announcement
from mtg_oracle.state import stickers
from mtg_oracle.state.decisions import DecisionCallback
from mtg_oracle.state.game import Game, GameOver
from mtg_oracle.state.objects import GameObject, Piece, Player
from mtg_oracle.state.turn import GameSoFar
from mtg_oracle.turn import priority
from mtg_oracle.turn import steps as turn
from mtg_oracle.turn.state_based_actions import LastCheck

del effects  # imported for the handlers that it registers


def new_game(
    edition: Edition, players: list[Player], active: Player, step: str, decide: DecisionCallback
) -> Game:
    game = Game(edition, players, active, decide, consequences.apply_layers)
    turn.start_in(game, step)
    return game


def place(
    game: Game,
    piece: Piece,
    zone: str,
    controller: Player,
    face_down: bool = False,
    stuck: Sequence[stickers.Sticker] = (),
) -> GameObject:
    """Add a card or token as it stands, at the bottom of a library. Nothing triggers or is replaced."""
    assert piece.card
    placed = game.new_object(piece, zone, of_card(piece.card, None, zone), controller)
    placed.face_down = face_down
    if stuck:
        stickers.put(placed, tuple(stuck))
    zones.put(game, placed, "bottom")
    return placed


def finish_placing(game: Game, ages: Sequence[tuple[GameObject, int]]) -> None:
    """Give the placed objects their ages: lower is older, and equal ones entered together."""
    ranks = {age: rank for rank, age in enumerate(sorted({age for _, age in ages}), 1)}
    for placed, age in sorted(ages, key=lambda pair: _seniority(*pair)):
        placed.entered, placed.timestamp = ranks[age], game.tick()
        placed.controlled_since = 1 if placed.summoning_sick else -1
    game.cache.version = game.state(LastCheck).time = game.tick()
    influence.determine_ranges(game)
    game.refresh()
    game.state(Seniority).date_from_entry()
    if game.turn.step == "upkeep":
        game.active.upkeeps = (0, game.tick())
    game.turn.began_untapped = frozenset(each for each in game.battlefield if not each.tapped)


def _seniority(placed: GameObject, age: int) -> tuple[bool, int, bool]:
    """Vanguards and conspiracies date from the beginning of the game (613.7i, 613.7j)."""
    return placed.base.types.isdisjoint(("Vanguard", "Conspiracy")), age, placed.attached_to is not None


def rewind_to_first_turn(game: Game) -> None:
    """Put the whole turn ahead. In a game of two, the first player skips their draw step (103.8a)."""
    game.turn.steps_left = ["untap", "upkeep"] if len(game.players) == 2 else ["untap", "upkeep", "draw"]
    game.turn.history = []
    game.state(GameSoFar).is_whole = True


def begin(game: Game) -> None:
    with suppress(GameOver):
        if "untap" in game.turn.steps_left:
            turn.advance(game)
        else:
            priority.give(game, game.active)


def _act(game: Game, player: Player, action: Callable[[], None]) -> None:
    """Raises Illegal, with nothing changed."""
    if player in game.active.teammates or game.priority in player.teammates:
        teams.must_stand_alone(player, "the shared priority")
    _check_priority(game, player)
    with suppress(GameOver):
        action()
        priority.after_action(game, player)


def _check_priority(game: Game, player: Player) -> None:
    if game.priority is not player:
        raise Illegal("that player does not have priority")


def pass_priority(game: Game, player: Player) -> None:
    _check_priority(game, player)
    with suppress(GameOver):
        priority.pass_priority(game, player)


def cast(game: Game, player: Player, card: GameObject, announcement: Announcement) -> None:
    _act(game, player, lambda: casting.cast(game, player, card, announcement))


def activate(game: Game, player: Player, source: GameObject, number: int, announcement: Announcement) -> None:
    _act(game, player, lambda: activating.activate(game, player, source, number, announcement))


def play_land(game: Game, player: Player, card: GameObject, half: str | None = None) -> None:
    _act(game, player, lambda: special_actions.play_land(game, player, card, half))


def turn_face_up(game: Game, player: Player, permanent: GameObject, announcement: Announcement) -> None:
    _act(game, player, lambda: special_actions.turn_face_up(game, player, permanent, announcement))


def special_action(
    game: Game, player: Player, name: str, card: GameObject, announcement: Announcement
) -> None:
    _act(game, player, lambda: special_actions.take(game, player, name, card, announcement))


def concede(game: Game, player: Player) -> None:
    """At any time, with or without priority (104.3a)."""
    holder = game.priority
    if holder is None or player.left:
        raise Illegal("that player is not in a game")
    with suppress(GameOver):
        ending.concede(game, player)
        priority.give(game, holder)
