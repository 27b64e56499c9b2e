"""Declaring attackers and blockers."""

from collections.abc import Collection
from typing import Any

from mtg_conformance.cases.board import Board, reported
from mtg_conformance.cases.model import Reference, Step, written
from mtg_conformance.cases.references import attack_entries, combatants, held_by, resolve
from mtg_conformance.playing.answers import Attempt
from mtg_conformance.playing.transcript import failure
from mtg_conformance.protocol import Id, Question

Pairs = list[list[Id]]

STEP_OF = {"attack": "declare_attackers", "block": "declare_blockers"}
_FIELD_OF = {"attack": "attacking", "block": "blocking"}


class Declaration:
    """An `attack` or `block` step. Each player who is asked gets their own part of it."""

    def __init__(self, step: Step, board: Board) -> None:
        self.kind = step.verb
        self.asked: set[Id] = set()
        self._step = step
        self._board = board
        self._pairs: Pairs = []
        self._refusals: dict[int, Pairs] = {}  # those not tried yet

    def attempts(self, question: Question) -> list[Attempt]:
        player, refusals = question["by"], self._step.body.get("refuse", [])
        if not self.asked:
            # With several defenders, the options of the first say nothing about the others.
            options: Any = (
                question.get("options", ()) if len(self._defenders()) == 1 or self.kind == "attack" else ()
            )
            self._pairs = self._resolved(self._step.value, player, options)
            self._refusals = {
                index: self._resolved(each, player, options) for index, each in enumerate(refusals)
            }
        legal = self._part(self._pairs, player)
        attempts = []
        for index, pairs in list(self._refusals.items()):
            if self._is_for(player, pairs):
                del self._refusals[index]
                attempts.append(
                    Attempt(self._part(pairs, player), "refusal", refusals[index], ("refuse", index))
                )
        self.asked.add(player)
        return [*attempts, Attempt(legal, "script", self._step.value, (self.kind,))]

    def check_unasked(self) -> None:
        """An engine that never asks has refused the refusals, if it declared what the script has."""
        board, kind = self._board, self.kind
        if self.asked:
            others = [
                each for each, _ in self._pairs if board.holder(each) in set(self._defenders()) - self.asked
            ]
            wanted = set(others) if kind == "block" else set()
            made = {each for each in wanted if reported(board.objects.get(each, {}), _FIELD_OF[kind])}
        else:
            made = declared(board, kind)
            wanted = self._declared_by(self._step.value, made)
            for each in wanted if board.observation.get("step") == STEP_OF[kind] else ():
                reported(board.objects[each], _FIELD_OF[kind])
        if made == wanted:
            return
        outcome = {"expected": self._step.value, "actual": [board.spelled(each) for each in sorted(made)]}
        if not made:
            raise failure("refused-legal", f"the engine gave no chance to {kind}", kind, **outcome)
        for index, refusal in enumerate(self._step.body.get("refuse", [])):
            if self._declared_by(refusal, made) == made:
                message = f"without asking, the engine declared {written(refusal)}, which is illegal"
                raise failure("accepted-illegal", message, "refuse", index, **outcome)
        raise failure(
            "unasked", f"without asking, the engine declared {written(outcome['actual'])}", kind, **outcome
        )

    def _declared_by(self, declaration: Any, made: Collection[Id]) -> set[Id]:
        entries = attack_entries(declaration) if self.kind == "attack" else _block_entries(declaration)
        references = [creature for creature, _ in entries]
        return set(combatants(self._board, references, attacking=self.kind == "attack", options=made))

    def _resolved(self, declaration: Any, player: Id, options: Collection[Id]) -> Pairs:
        board = self._board
        battlefield = [set(board.in_zones("battlefield"))]
        if self.kind == "attack":
            entries = attack_entries(declaration)
            attackers = combatants(board, [each for each, _ in entries], attacking=True, options=options)
            own = held_by(board, player)
            defenders = [
                resolve(board, [named], battlefield, [lambda each: not own(each)])[0]
                if named
                else self._next(player)
                for _, named in entries
            ]
            return [list(pair) for pair in zip(attackers, defenders, strict=True)]
        blocks = _block_entries(declaration)
        blockers = combatants(board, [each for each, _ in blocks], attacking=False, options=options)
        attacking = [declared(board, "attack"), set(filter(self._is_active, battlefield[0])), *battlefield]
        return [
            [blocker, attacker]
            for blocker, (_, blocked) in zip(blockers, blocks, strict=True)
            for attacker in resolve(board, blocked, attacking)
        ]

    def _is_active(self, creature: Id) -> bool:
        return self._board.holder(creature) == self._board.observation.get("active")

    def _next(self, player: Id) -> Id:
        seats = list(self._board.players.values())
        remaining = self._board.remaining_players()
        after = seats[seats.index(player) + 1 :] + seats
        return next((each for each in after if each in remaining), after[0])

    def _defenders(self) -> list[Id]:
        active = self._board.observation.get("active")
        return [player for player in self._board.remaining_players() if player != active]

    def _part(self, pairs: Pairs, player: Id) -> Pairs:
        """What one player declares: all but what is another defender's to declare."""
        if self.kind == "attack":
            return pairs
        others = set(self._defenders()) - {player}
        return [pair for pair in pairs if self._board.holder(pair[0]) not in others]

    def _is_for(self, player: Id, refusal: Pairs) -> bool:
        """A refusal goes to a player whose part of it is not the script's: one who blocks, if any does."""
        parts = {each: self._part(refusal, each) for each in (player, *self._defenders())}
        differing = [each for each, part in parts.items() if part != self._part(self._pairs, each)]
        return player in ([each for each in differing if parts[each]] or differing or [player])


def _block_entries(declaration: Any) -> list[tuple[Reference, list[Reference]]]:
    return [
        (blocker, blocked if isinstance(blocked, list) else [blocked])
        for part in (declaration if isinstance(declaration, list) else [declaration])
        for blocker, blocked in part.items()
    ]


def declared(board: Board, kind: str) -> set[Id]:
    """What the engine reports as attacking, or as blocking."""
    field = _FIELD_OF[kind]
    return {each["id"] for each in board.observation["objects"] if each.get(field)}
