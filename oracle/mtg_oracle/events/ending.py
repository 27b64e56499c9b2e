"""Winning, losing and leaving the game (104, 800.4)."""

from collections.abc import Iterable, Sequence
from typing import Literal, NoReturn

from mtg_oracle.events import performing as events
from mtg_oracle.events import status, zones
from mtg_oracle.queries import influence, statics, teams
from mtg_oracle.state.context import Event
from mtg_oracle.state.designations import Succession, designations_of
from mtg_oracle.state.game import Game, GameOver
from mtg_oracle.state.objects import GameObject, Player

_ZONES = ("battlefield", "phased_out", "stack", "hand", "library", "graveyard", "exile", "command")


def finish(game: Game, result: Literal["draw"] | Player) -> NoReturn:
    if isinstance(result, Player):
        teams.must_stand_alone(result, "the win")
    game.result, game.priority = result, None
    game.note("game-over", result=result)
    raise GameOver


def win(game: Game, players: Sequence[Player]) -> None:
    """By an effect (104.2b). With a limited range, the opponents within it lose instead (104.3h)."""
    for player in players:
        if statics.ruled(game, "cant_win", player):
            continue
        if game.options.range_of_influence is None:
            finish(game, player)
        lose(game, list(filter(player.reaches, game.opponents(player))))


def draw(game: Game, causing: Iterable[Player]) -> None:
    """For everybody, or with a limited range for those near the players who cause it (104.4e, 104.4f)."""
    players = influence.within_range(game, causing)
    if players == game.in_turn_order():
        finish(game, "draw")
    game.note("draw-for-some", players=players)
    for player in players:
        player.left = player.drew = True
    _go_on_without(game, players)


def lose(game: Game, players: Sequence[Player]) -> None:
    """By an effect, at once (104.3e)."""
    losers = [player for player in players if not statics.ruled(game, "cant_lose", player)]
    after_losses(game, events.perform(game, [Event("loses_game", player=player) for player in losers]))


def concede(game: Game, player: Player) -> None:
    """Nothing prevents or replaces it (104.3a)."""
    after_losses(game, events.commit(game, [Event("loses_game", player=player, rule="concede")]))


def after_losses(game: Game, happened: Sequence[Event]) -> None:
    if losers := [event.player for event in happened if event.kind == "loses_game" and event.player]:
        _go_on_without(game, losers)


def _go_on_without(game: Game, players: Sequence[Player]) -> None:
    """The last player left wins (104.2a). If all lose at once, it is a draw (104.4a)."""
    remaining = game.in_turn_order()
    if not remaining or not game.opponents(remaining[0]):
        finish(game, remaining[0] if remaining else "draw")
    leave(game, players)


def leave(game: Game, players: Sequence[Player]) -> None:
    """Their cards go with them, their abilities cease, and what they still control is exiled (800.4a)."""
    game.note("leaves-game", players=players)
    before = statics.index(game)
    owned = [each for zone in _ZONES for each in game.zone(zone) if _goes_with(each, players)]
    departures = [zones.move(each, "gone") for each in owned if each.is_permanent]
    zones.note_attachments(game, owned)
    for each in owned:
        zones.take_out(game, each)
    game.touch()
    events.announce(game, departures, before)  # 603.6c
    for name, hand_on in list(game.state(Succession).hand_on.items()):  # 725.4, 726.4
        if any(name in designations_of(player) for player in players):
            hand_on(game.in_turn_order()[0])
    left_behind = (each for each in (*game.battlefield, *game.stack) if each.kind != "combat_damage")
    events.perform(
        game, [zones.move(each, "exile", rule="leaves-game") for each in left_behind if each.controller.left]
    )
    for each in game.phased_out:  # 702.26n
        if each.state(status.Phasing).returns_with in players:
            each.state(status.Phasing).returns_with = game.after(each.controller)


def _goes_with(member: GameObject, players: Sequence[Player]) -> bool:
    return member.owner in players and member.kind != "combat_damage"
