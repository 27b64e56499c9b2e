"""Playing a finished sketch from the start: to write it as a case, and to see what it depends on."""

from bisect import bisect_left
from dataclasses import replace
from itertools import takewhile

from mtg_conformance.auditing import writing
from mtg_conformance.auditing.moves import PLAYERS, Act, Check, Declare, Pairs, Setting, Stuck
from mtg_conformance.auditing.rehearsal import CARD, Body, Rehearsal
from mtg_conformance.auditing.sketch import Sketch
from mtg_oracle import vocabulary as v
from mtg_oracle.queries import amounts
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import GameObject


class Replay:
    """It goes as far as it can, and raises Stuck if that is short of the first telling checkpoint. If
    `lenient`, an action that cannot be taken is left out."""

    def __init__(
        self, sketch: Sketch, setting: Setting | None = None, *, contrary: bool = False, lenient: bool = False
    ) -> None:
        self._sketch, self._setting, self._lenient = sketch, setting or sketch.setting, lenient
        self._rehearsal = Rehearsal(self._setting, sketch.helpers.edition, sketch.reach, contrary)
        self.script = self._rehearsal.script
        self._lengths: list[int] = []  # of the script before each move
        self._first_telling: int | None = None  # its place in the script
        self._readings: dict[v.Amount, int] = {}
        if sketch.gauges and setting is None and not contrary:
            self._rehearsal.before_resolving = self._read_as_it_resolves
        self._play()

    def _play(self) -> None:
        rehearsal = self._rehearsal
        for move, policy in self._sketch.moves:
            self._lengths.append(len(self.script))
            if isinstance(move, Act) and move.subject == CARD and self._sketch.checks_on_announcing:
                self._read()
            if self._lenient and isinstance(move, Declare):
                move = _without_the_card(move)
            try:
                legal = rehearsal.take(move, policy)
            except Stuck:
                if self._lenient and isinstance(move, Act) and rehearsal.game.priority:
                    continue
                if self._first_telling is None:
                    raise
                return
            if self._lenient and not legal:
                self.script.pop()
            if isinstance(move, Check) and move.telling and self._first_telling is None:
                if not self._readings:
                    self._read()
                self._first_telling = len(self.script) - 1

    # The numbers that conditions look at are read at the moment at which the ability does so.

    def _read_as_it_resolves(self, entry: GameObject) -> None:
        ability = self._sketch.ability
        its_kind = isinstance(ability, v.Spell if entry.instructions is None else v.Activated | v.Triggered)
        if (
            its_kind
            and entry.context
            and entry.context.source.id == CARD
            and not self._sketch.checks_on_announcing
        ):
            self._read(entry.context)

    def _read(self, context: Context | None = None) -> None:
        rehearsal = self._rehearsal
        source = rehearsal.find(CARD)
        if rehearsal.before_resolving and self._first_telling is None and isinstance(source, GameObject):
            context = context or Context(rehearsal.game, source, rehearsal.players[PLAYERS[0]])
            self._readings = {amount: amounts.value(context, amount) for amount, _ in self._sketch.gauges}

    def corrections(self) -> dict[v.Amount, int]:
        """By how much each of those is off, through what was added after it was set."""
        off = {amount: wanted - self._readings.get(amount, wanted) for amount, wanted in self._sketch.gauges}
        return {amount: by for amount, by in off.items() if by}

    def document(self) -> Body:
        """Up to the last checkpoint before anything that the rules leave open makes a difference."""
        script = self.script
        if self._rehearsal.answerer.was_free:
            other = Replay(self._sketch, self._setting, contrary=True, lenient=self._lenient).script
            pairs = zip(script, other, strict=False)
            script = [
                body for body, _ in takewhile(lambda pair: _outcome(pair[0]) == _outcome(pair[1]), pairs)
            ]
        last = max((place for place, body in enumerate(script) if "expect" in body), default=-1)
        if self._first_telling is None or last < self._first_telling:
            raise Stuck("the rules leave the outcome open")
        tokens, names = self._rehearsal.tokens(), self._rehearsal.first_names
        made = {key: (names[key], each.derived_controller.id) for key, each in tokens.items()}
        return writing.write(self._setting, script[: last + 1], made)

    def goes_otherwise_with(self, card: v.Card, steps: int) -> bool:
        """Within so many steps, with that in the audited card's place."""
        things = [replace(each, card=card) if each.key == CARD else each for each in self._setting.things]
        try:
            other = Replay(self._sketch, replace(self._setting, things=things)).script
        except Stuck:
            return True
        return list(map(_outcome, self.script[:steps])) != list(map(_outcome, other[:steps]))

    def moment_of(self, step: int | None) -> int:
        """How many of the sketch's moves lead up to a step, which is the same in each replay of it."""
        return bisect_left(self._lengths, step or 0)

    def without_the_card(self) -> "tuple[Replay, Body] | None":
        """Only the helpers and the rules are left to be wrong."""
        things = [each for each in self._setting.things if CARD not in (each.key, each.attached_to)]
        try:
            control = Replay(self._sketch, replace(self._setting, things=things), lenient=True)
            return control, control.document()
        except Stuck:
            return None


def _without_the_card(move: Declare) -> Declare:
    def rest(declarations: tuple[Pairs, ...]) -> tuple[Pairs, ...]:
        return tuple(tuple(pair for pair in pairs if CARD not in pair) for pairs in declarations)

    return Declare(move.verb, (*rest(move.choices), ()), rest(move.tries))


def _outcome(body: Body) -> Body:
    """Without the answers, which an engine need not ask for, but with what it must refuse."""
    refusals = [each["refuse"] for each in body.get("choices", ()) if "refuse" in each]
    return {key: it for key, it in body.items() if key not in ("choices", "pay")} | {"choices": refusals}
