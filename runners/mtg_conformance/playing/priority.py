"""Passing priority, and following the turn as it moves."""

from collections.abc import Iterator

from mtg_conformance.cases.board import reported
from mtg_conformance.cases.model import written
from mtg_conformance.playing.declarations import STEP_OF, declared
from mtg_conformance.playing.table import Table
from mtg_conformance.playing.transcript import adapter_error, failure
from mtg_conformance.protocol import Action, Id, Observation
from mtg_conformance.terms import STEPS

MOST_ROUNDS = 1500  # of passes by every player, in one step of the script
_MOST_IDLE_ROUNDS = 10
_REPEATABLE = ("upkeep", "end", "cleanup")  # steps that can come twice in a row


class Priority:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._board = table.board
        self._passed: set[Id] = set()  # since the last action or resolution (117.4)
        self.entered: tuple[
            str, ...
        ] = ()  # the steps that the last pass went through, and the one it reached

    @property
    def holder(self) -> Id:
        player: Id | None = reported(self._board.observation, "priority")
        if player is None:
            raise adapter_error("the engine stopped with the game going on and nobody holding priority")
        return player

    def act(self, action: Action, verb: str) -> None:
        """An action that the engine must accept."""
        if refused := self._table.act(action):
            why = f": {refused.reason}" if refused.reason else ""
            message = f"the engine refused a legal {action['kind'].replace('_', ' ')}{why}"
            raise failure("refused-legal", message, verb, expected="accepted", actual="refused")
        if action["kind"] not in ("pass", "concede"):
            self._passed.clear()
            self.entered = ()

    def pass_once(self, verb: str) -> None:
        board, player = self._board, self.holder
        before, last = board.observation, self._is_last(player)
        self.act({"kind": "pass", "player": player}, verb)
        self._passed.add(player)
        if last or _situation(board.observation) != _situation(before):
            self._passed.clear()
        self.entered = () if board.is_over else steps_entered(before, board.observation, all_passed=last)
        self._check_nothing_declared()

    def hand_to(self, actor: Id, verb: str) -> None:
        """Those before the actor pass, but never so that something resolves or the step ends."""
        board = self._board
        while (player := self.holder) != actor:
            self._table.require("pass")
            outcome = {"expected": board.spelled(actor), "actual": board.spelled(player)}
            if self._is_last(player) or player in self._passed or actor not in board.remaining_players():
                message = (
                    "{actual} has priority, and passing cannot hand it to {expected} before the game moves on"
                )
                raise failure("off-script", message.format(**outcome), verb, **outcome)
            before = _situation(board.observation)
            self.pass_once(verb)
            if _situation(board.observation) != before or board.is_over:
                message = "the game moved on when {actual} passed, before {expected} got priority"
                raise failure("off-script", message.format(**outcome), verb, **outcome)

    def passes(self, verb: str) -> Iterator[None]:
        """Pass again and again, yielding after each pass, until the caller stops or the game is over."""
        players, idle = len(self._board.players), 0
        for _ in range(MOST_ROUNDS * players):
            before = _situation(self._board.observation)
            self.pass_once(verb)
            if self._board.is_over:
                return
            yield
            idle = idle + 1 if _situation(self._board.observation) == before else 0
            if idle > _MOST_IDLE_ROUNDS * players:
                raise failure("off-script", f"the game stands still after {idle} passes in a row", verb)
        raise failure("off-script", f"the step has not ended after {MOST_ROUNDS:,} rounds of passes", verb)

    def _is_last(self, player: Id) -> bool:
        return all(each == player or each in self._passed for each in self._board.remaining_players())

    def _check_nothing_declared(self) -> None:
        """Unless scripted, nobody attacks or blocks, even on an engine that would not ask."""
        scripted = self._table.declaration.kind if self._table.declaration else None
        for kind, step in STEP_OF.items():
            if step in self.entered and kind != scripted and (creatures := declared(self._board, kind)):
                names = [self._board.spelled(each) for each in sorted(creatures)]
                message = f"the engine had {written(names)} {kind}, and the script has no such `{kind}` step"
                raise failure("unscripted", message, expected=[], actual=names)


def _situation(observation: Observation) -> tuple[object, ...]:
    stack = observation.get("stack")
    top = (len(stack), stack[0]["id"]) if stack else None
    return observation.get("turn"), observation.get("active"), observation.get("step"), top


def steps_entered(before: Observation, after: Observation, *, all_passed: bool) -> tuple[str, ...]:
    if "step" not in before or "step" not in after:
        return ()
    old, new = STEPS.index(before["step"]), STEPS.index(after["step"])
    if "turn" in before and "turn" in after:
        new_turn = after["turn"] != before["turn"]
    else:
        new_turn = new < old and (after["step"] in STEPS[:3] or before["step"] in STEPS[-2:])
    if new_turn or after.get("active") != before.get("active"):
        return STEPS[old + 1 :] + STEPS[: new + 1]
    if new > old:
        return STEPS[old + 1 : new + 1]
    # An added phase goes back in the turn.
    again = new < old or (all_passed and before.get("stack") == [] and after["step"] in _REPEATABLE)
    return (after["step"],) if again else ()
