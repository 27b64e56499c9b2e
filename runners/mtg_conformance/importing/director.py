"""What XMage's test player does with priority: its commands for this moment, in order, and then a pass."""

from collections.abc import Sequence
from typing import Protocol

from mtg_conformance.importing.scenario import Body, Command, Condition, Moment


class Disagreement(Exception):
    """The oracle's game has left the test's, so that the rest of the script must be written without it."""


class NotYet(Exception):
    """XMage keeps a mana ability that it cannot activate, for when the stack has changed."""


class Game(Protocol):
    """A game that writes down, as a script, what is done in it."""

    @property
    def moment(self) -> Moment: ...

    @property
    def is_over(self) -> bool: ...

    def players(self) -> list[str]:
        """Those in the game, from the active player on."""

    def has_stack(self, due: Sequence[Command]) -> bool: ...

    def is_met(self, condition: Condition) -> bool: ...

    def perform(self, command: Command) -> None: ...

    def expect(self, expectations: Sequence[Body]) -> None: ...

    def resolve(self, due: Sequence[Command], one: bool) -> None:
        """All pass. With `one`, somebody has waited for just one entry of the stack."""

    def advance(self, towards: Moment) -> None:
        """All pass on an empty stack. The game goes no further than that, if it has such a moment."""


class Director:
    def __init__(self, commands: Sequence[Command]) -> None:
        self.commands = [each for each in commands if each.kind not in ("attack", "block")]
        self._waited_for_one = False
        self._has_ended = False

    def play(self, game: Game, stop: Moment, *, settle: bool) -> None:
        """Up to that moment, and with `settle` until all pass there on an empty stack."""
        while not (game.is_over or self._has_ended) and (
            game.moment < stop or (settle and game.moment == stop)
        ):
            self._go_round(game)
            if game.is_over or self._has_ended:
                return
            if game.has_stack(due := self._due(game)):
                game.resolve(due, self._waited_for_one)
            elif due:
                raise Disagreement
            elif game.moment == stop:
                return
            else:
                game.advance(min([stop, *(each.moment for each in self.commands)]))

    def _due(self, game: Game) -> list[Command]:
        playing = game.players()
        return [each for each in self.commands if each.moment == game.moment and each.player in playing]

    def _go_round(self, game: Game) -> None:
        """Until all have passed in succession."""
        self._waited_for_one = False
        order, passes, turn = game.players(), 0, 0
        while passes < len(order) and not (game.is_over or self._has_ended):
            if self._take_priority(game, order[turn % len(order)]):
                passes = 0
            else:
                passes, turn = passes + 1, turn + 1

    def _take_priority(self, game: Game, player: str) -> bool:
        """Says whether the player acted, and so has priority again."""
        for command in [each for each in self._due(game) if each.player == player]:
            if command.condition and not game.is_met(command.condition):
                return False
            waits = command.kind in ("wait", "wait-one") and game.has_stack(self._due(game))
            if waits and command.kind == "wait":
                return False
            del self.commands[(place := self.commands.index(command))]
            if waits:
                self._waited_for_one = True
                return False
            if command.kind == "check":
                game.expect(command.expectations)
            elif command.kind not in ("wait", "wait-one"):
                if command.kind == "use" and not command.holds:
                    self._has_ended, self.commands = True, []
                try:
                    game.perform(command)
                except NotYet:
                    self.commands.insert(place, command)
                    return False
                if command.kind != "playable":
                    return True
        return False
