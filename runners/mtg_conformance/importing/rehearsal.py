"""A test played on the oracle, to learn when things happen and which question each answer is for."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from itertools import islice, product
from typing import Any

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cases.board import Unreported
from mtg_conformance.cases.references import as_target
from mtg_conformance.importing import combat, wording
from mtg_conformance.importing.announcing import Aim, Payment, aims, announce, payments, ways
from mtg_conformance.importing.computer import Computer
from mtg_conformance.importing.director import Disagreement, NotYet
from mtg_conformance.importing.left_out import LeftOut
from mtg_conformance.importing.plays import Play, plays
from mtg_conformance.importing.prompts import Prompts
from mtg_conformance.importing.scenario import Body, Command, Condition, Moment
from mtg_conformance.importing.script import FORCED
from mtg_conformance.importing.stage import UNFOUND, Stage
from mtg_conformance.judging.expectations import Comparison
from mtg_conformance.playing.placement import copy_to_send
from mtg_conformance.protocol import Abort, Action, Answer, Id, Refused

_MOST_ACTIONS = 4000
_MOST_TRIES = 30  # of objects that one name fits


class Rehearsal:
    """Raises Unsupported where the oracle lacks a card, and Disagreement where it leaves the test's game."""

    def __init__(self, stage: Stage, computer: Computer) -> None:
        self.stage = stage
        self.prompts = Prompts(stage, computer)
        self.misses: list[object] = []  # where the oracle's board differed from an assertion, and how
        self.looks_past_the_end = False
        self.unfinished: list[Command] = []  # what the oracle could not even try
        self._board = stage.board
        self._history: list[tuple[Action, list[Answer]]] = []
        self._oracle = OracleAdapter()
        self._board.see(self._oracle.place(copy_to_send(stage.position)))

    def begin(self) -> None:
        try:
            self._act({"kind": "begin"})
        finally:
            if choices := [each for each in self.prompts.take_choices() if FORCED not in each]:
                self.stage.draft.setdefault("start", {})["choices"] = choices

    def _act(self, action: Action) -> bool:
        if len(self._history) > _MOST_ACTIONS:
            raise LeftOut("the game is too long")
        before, self.prompts.given = self._board.observation, []
        try:
            reply = self._oracle.act(action, self.prompts)
        except Abort:
            raise Disagreement from None
        if isinstance(reply, Refused):
            self._board.see(before)
            return False
        self._history.append((action, self.prompts.given))
        self._board.see(reply)
        return True

    def _take_back(self) -> None:
        """Undo the last action, by playing the game again."""
        self._history.pop()
        observation = self._oracle.place(copy_to_send(self.stage.position))
        for action, answers in self._history:
            rest = iter(answers)
            reply = self._oracle.act(action, lambda _, rest=rest: next(rest))  # type: ignore[misc]
            observation = observation if isinstance(reply, Refused) else reply
        self._board.see(observation)

    # The game

    @property
    def moment(self) -> Moment:
        return Moment.of(self._board.observation["turn"] + 1, self._board.observation["step"])

    @property
    def is_over(self) -> bool:
        return self._board.is_over

    def players(self) -> list[str]:
        seats, remaining = list(self._board.players.values()), self._board.remaining_players()
        active = seats.index(self._board.observation["active"])
        return [self._board.names[each] for each in seats[active:] + seats[:active] if each in remaining]

    def has_stack(self, due: Sequence[Command]) -> bool:
        return bool(self._board.stack)

    def is_met(self, condition: Condition) -> bool:
        naming, start = self.stage.naming, wording.plain(condition.text)
        # Where no card has the words, they are XMage's own for some ability.
        known = start in self.stage.opening.text or any(
            condition.text in f"Cast {it}" for it in self._board.names.values()
        )

        def fits(entry: Any) -> bool:
            if entry["kind"] == "ability":
                own = wording.plain(condition.text, entry.get("name", ""))
                return not condition.copy and (
                    not known or (own != "~" and own in naming.text(entry["source"]))
                )
            names = (entry.get("name"), self._board.names.get(entry["source"]))
            is_it = any(condition.text in f"Cast {name}" for name in names[: 1 if names[0] else 2])
            return is_it and (entry["kind"] == "copy" or not condition.copy)

        entries = self._board.stack[: 1 if condition.on_top else None]
        return any(map(fits, entries)) == condition.present

    def expect(self, expectations: Sequence[Body]) -> None:
        self.stage.script.expect(expectations)
        comparison = Comparison(self._board, None, None)
        for each in expectations:
            if self.is_over:
                self.looks_past_the_end |= any(it.missing for it in comparison.findings(each, over=True))
            with suppress(Unreported):
                self.misses += [
                    (it.message, len(self.misses)) for it in comparison.findings(each, over=False)
                ]

    def resolve(self, due: Sequence[Command], one: bool) -> None:
        self._pass_round()

    def advance(self, towards: Moment) -> None:
        """One step on. If that is beyond the moment, the script stays where it was."""
        before = deepcopy(self.stage.script) if towards.turn == self.moment.turn else self.stage.script
        self._pass_round()
        if self.moment > towards and not self.is_over:
            self.stage.script = before
            raise Disagreement

    def _pass_round(self) -> None:
        board, script, prompts = self._board, self.stage.script, self.prompts
        moment, top = self.moment, board.stack[0]["id"] if board.stack else None
        try:
            for _ in board.remaining_players():
                self._act({"kind": "pass", "player": str(board.observation["priority"])})
                if (
                    self.is_over
                    or self.moment != moment
                    or (top and top not in (it["id"] for it in board.stack))
                ):
                    break
        finally:
            if moment.step == "begin_combat" and self.moment.step == "declare_attackers":
                prompts.attack = combat.with_illegal_attacks(self.stage, moment.turn, prompts.attack)
            if prompts.attack or prompts.blocks:
                step = prompts.attack or combat.block_step(prompts.blocks)
                script.declared(step, self.moment, prompts.take_choices())
                prompts.attack, prompts.blocks = None, []
            elif top and self.moment == moment:
                script.resolved(not board.stack, prompts.take_choices())
            else:
                now = self.moment
                with_priority = now if now.step != "untap" else Moment.of(now.turn, "upkeep")
                script.reached(with_priority, prompts.take_choices())

    # Commands

    def perform(self, command: Command) -> None:
        player = self._board.players[command.player]
        if command.kind == "concede":
            self.stage.script.add({"concede": command.player})
            self._act({"kind": "concede", "player": player})
            self.stage.script.amend(self.prompts.take_choices())
            return
        passes = len(self._history)
        for _ in self._board.players:
            if self._board.observation["priority"] != player:
                self._act({"kind": "pass", "player": str(self._board.observation["priority"])})
        if not (found := plays(command, self.stage.naming)):
            if command.kind == "playable" or not command.holds:
                raise LeftOut(UNFOUND, command.text)
            self.unfinished.append(command)
            raise Disagreement
        if command.kind != "playable":
            self._use(command, found)
        elif command.holds:
            self._try(command, found)
            while len(self._history) > passes:
                self._take_back()
        else:
            self._refuse(command, found)

    def _use(self, command: Command, found: list[Play]) -> None:
        """The first of its meanings that the oracle accepts; failing that, the first."""
        stage, seat = self.stage, self.stage.seats[command.player]
        before, unlabelled = seat.queues, set(stage.naming.unlabelled)
        refused: list[tuple[Body, tuple[list[str], ...]]] = []
        found = found[:_MOST_TRIES]
        if command.holds and any(each.startswith(("Cast with", "Yes")) for each in seat.choices):
            found += [replace(each, keys=dict(each.keys), pays_in_full=True) for each in found]
        for play in found:
            seat.queues = before
            announce(play, stage.naming, seat, stage.scenario.strict)
            announced = seat.queues
            for aim, targets in list(self._aimings(command, play)):
                seat.queues = announced
                del seat.targets[: aim.taken]
                aimed = seat.queues
                for payment in list(payments(play, stage.naming, command.player, seat)):
                    seat.queues, stage.naming.unlabelled = aimed, set(unlabelled)
                    seat.forget(payment.answers)
                    body = stage.action(command.player, play) | stage.aimed(aim, targets)
                    if self._take(command, play, body, targets, payment):
                        stage.script.add(body if command.holds else body | {"illegal": True})
                        self.misses += [] if command.holds else [("playable", command.text)]
                        return
                    refused.append((body, seat.queues))
        if command.kind == "mana" and self._board.stack:
            seat.queues = before
            raise NotYet
        if refused:
            body, seat.queues = refused[0]
            stage.script.add(body if command.holds else body | {"illegal": True})
            if not command.holds:
                return
        elif not command.holds:
            raise LeftOut(UNFOUND, command.text)
        else:
            seat.queues = before
            self.unfinished.append(command)
        raise Disagreement

    def _aimings(self, command: Command, play: Play) -> Iterator[tuple[Aim, tuple[Id, ...]]]:
        board = self._board
        things = [
            *board.players.values(),
            *(entry["id"] for entry in board.stack),
            *board.in_zones("battlefield", "graveyard", "exile"),
        ]
        for aim in aims(command, play, self.stage.seats[command.player]):
            fitting = [self.stage.naming.meant(name, things) for name in aim.names]
            # One object can be chosen twice, but only if the name fits no other.
            every = sorted(islice(product(*fitting), 5000), key=lambda each: -len(set(each)))
            yield from ((aim, targets) for targets in every[:_MOST_TRIES])

    def _take(
        self, command: Command, play: Play, body: Body, targets: Sequence[Id], payment: Payment
    ) -> bool:
        """Tries the action, and adds to its step what the oracle asked."""
        action: Any = {"kind": play.verb, "player": self._board.players[command.player], "object": play.thing}
        action |= {"name" if key == "special" else key: value for key, value in play.keys.items()}
        if payment.costs:
            action["costs"] = body["costs"] = [*body.get("costs", ()), *payment.costs]
        if payment.sources is not None:
            action["pay"], body["pay"] = payment.sources, [self._board.names[it] for it in payment.sources]
        if targets:
            action["targets"] = [as_target(self._board, each) for each in targets]
        if "divide" in body:
            action["divide"] = dict(zip(action["targets"], body["divide"], strict=True))
        if play.verb == "activate":
            action.setdefault("ability", 1)
        self.prompts.color, self.prompts.is_announcing = play.color, True
        try:
            return self._act(action)
        except Disagreement:
            self.stage.script.add(body, self.prompts.take_choices())
            raise
        finally:
            self.prompts.color, self.prompts.is_announcing = None, False
            _fold_in(body, self.prompts.take_choices(), play)

    def _try(self, command: Command, found: list[Play]) -> None:
        """That it can be played, with any targets and choices."""
        steps, unlabelled = [], set(self.stage.naming.unlabelled)
        for play in [way for each in found for way in ways(each, self.stage.opening.text)][:_MOST_TRIES]:
            self.stage.naming.unlabelled = set(unlabelled)
            steps.append(body := self._idly(command, play))
            if body.get("legal"):
                break
        else:
            self.misses.append(("not playable", command.text))
        self.stage.script.add((steps[-1] if steps[-1].get("legal") else steps[0]) | {"legal": True})

    def _refuse(self, command: Command, found: list[Play]) -> None:
        written: list[Body] = []
        text = self.stage.opening.text
        for play in [way for each in found if not each.granted for way in ways(each, text)] or found:
            if (body := self._idly(command, play)).pop("legal", False):
                self._take_back()
                self.misses.append(("playable", command.text))
            if body not in written:
                written.append(body)
                self.stage.script.add(body | {"illegal": True})

    def _idly(self, command: Command, play: Play) -> Body:
        """The step, with `legal` if the oracle took the action."""
        if re.search(r"\bx\b", play.price):
            play.keys["x"] = 0
        tried = []
        self.prompts.is_idle = True
        try:
            for payment in payments(
                play, self.stage.naming, command.player, self.stage.seats[command.player]
            ):
                tried.append(body := self.stage.action(command.player, play))
                if self._take(command, play, body, (), payment):
                    return body | {"legal": True}
        finally:
            self.prompts.is_idle = False
        return tried[0]


def _fold_in(body: Body, choices: list[Body], play: Play) -> None:
    """What the oracle asked of an announcement goes into the action, where other engines look for it."""
    needs = {"targets": wording.target_range(play.text)[1], "modes": wording.most_modes(play.text)}
    for choice in choices:
        kind = next(iter(choice))
        if kind == FORCED:
            continue
        if needs.get(kind) and kind not in body:
            body[kind] = choice[kind]
        else:
            body.setdefault("choices", []).append(choice)
