"""From a test's scenario to the body of a case."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from mtg_conformance.cards import CardSource
from mtg_conformance.importing import loose_answers
from mtg_conformance.importing.computer import NO_ANSWER, Computer
from mtg_conformance.importing.director import Director, Disagreement, Game
from mtg_conformance.importing.dry_run import DryRun
from mtg_conformance.importing.left_out import LEFT_TO_THE_COMPUTER, NEEDS_ORACLE, LeftOut
from mtg_conformance.importing.position import Opening
from mtg_conformance.importing.rehearsal import Rehearsal
from mtg_conformance.importing.scenario import Body, Moment, Scenario, Stop
from mtg_conformance.importing.stage import Stage
from mtg_conformance.protocol import Unsupported

_MOST_VARIATIONS = 30
_MOST_RELABELLINGS = 8


@dataclass
class _Attempt:
    stage: Stage
    computer: Computer | None = None
    misses: list[object] = field(default_factory=list)
    looks_past_the_end: bool = False


class Translation:
    def __init__(self, scenario: Scenario, cards: CardSource, folder: Path) -> None:
        self._scenario = scenario
        self._cards = cards
        self._opening = Opening(scenario, cards, folder)
        self._labelled: set[int] = set()
        self.is_rehearsed = True  # the oracle has all that the test needs
        self._stops = [each for stop in scenario.stops for each in _with_priority(stop, scenario)]
        last = scenario.stops[-1].moment
        if any(each.moment > last or each.moment.step == "untap" for each in scenario.commands):
            raise LeftOut("a command comes when nobody has priority")
        checks = (each for command in scenario.commands for each in command.expectations)
        counts_spells = any(it["zone"] == "stack" for each in checks for it in each.get("count", ()))
        if counts_spells and re.search(r"\bcop(y|ies) (it|that|target|this|~)", self._opening.text):
            raise LeftOut("an assertion that the case format cannot state", "a count of spells and copies")

    def body(self) -> Body:
        """The position, the script and the expectations. Raises LeftOut."""
        try:
            self._mark_illegal_attacks()
            attempt = self._without_luck(self._with_labels(self._rehearse))
            is_meant_to_end = not attempt.misses or _says_it_ends(self._stops[-1].expectations)
            if attempt.looks_past_the_end and is_meant_to_end:
                raise LeftOut("asserts what is on the board after the game's end")
        except Unsupported as lack:
            self._labelled.clear()
            self.is_rehearsed = False
            try:
                attempt = self._with_labels(self._run_dry)
            except LeftOut as doubt:
                if doubt.kind != NEEDS_ORACLE:
                    raise
                raise LeftOut(
                    NEEDS_ORACLE, f"{lack.missing or lack.reason}, to know {doubt.detail}"
                ) from None
        loose_answers.offer(attempt.stage)
        steps = attempt.stage.script.finished()
        if re.search(r"\bphas(ing|es? out)", self._opening.text):
            _pass_over_phased_out(steps)
        if first := next((step["expect"] for step in steps if "expect" in step), None):
            first["others"] = "any"  # the test says nothing of the rest
        final = steps.pop() if steps and "expect" in steps[-1] else {}
        return attempt.stage.draft | ({"script": steps} if steps else {}) | final

    def _mark_illegal_attacks(self) -> None:
        """The test says only how many there are. They are the last, unless the oracle passes over others."""
        if self._scenario.unfollowed is None:
            return
        (player, count), commands = self._scenario.unfollowed, self._scenario.commands
        attacks = [each for each in commands if (each.kind, each.player) == ("attack", player)]
        if len(attacks) > count:
            passed_over = self._rehearse().stage.declarations
            attacks.sort(key=lambda each: each in passed_over)
        commands[:] = [replace(each, holds=False) if each in attacks[-count:] else each for each in commands]

    def _with_labels(self, attempt: Callable[[], _Attempt]) -> _Attempt:
        """Only playing shows which cards a name does not tell apart."""
        for _ in range(_MOST_RELABELLINGS):
            made = attempt()
            if not (wanted := made.stage.places_of(made.stage.naming.unlabelled)):
                break
            self._labelled |= wanted
        return made

    def _new_stage(self) -> Stage:
        return Stage(self._scenario, self._opening, self._cards, self._labelled)

    def _rehearse(self, variation: tuple[int, int] | None = None) -> _Attempt:
        stage, computer = self._new_stage(), Computer(self._scenario.strict, variation)
        rehearsal, director, stops = (
            Rehearsal(stage, computer),
            Director(self._scenario.commands),
            self._stops[:],
        )
        if not stops[-1].settles:
            rehearsal.prompts.last_turn = stops[-1].moment.turn - 1
        try:
            rehearsal.begin()
            _play(rehearsal, stage, director, stops)
        except Disagreement:
            rehearsal.misses.append("the game left the test's")
            director.commands[:0] = rehearsal.unfinished
            stage.script.amend(rehearsal.prompts.take_choices())
            _play(DryRun(stage, at=stage.script.now), stage, director, stops)
        return _Attempt(stage, computer, rehearsal.misses, rehearsal.looks_past_the_end)

    def _without_luck(self, attempt: _Attempt) -> _Attempt:
        """No guess may decide what the assertions see."""
        computer = attempt.computer
        assert computer
        varied = [
            (number, guess) for number, count in enumerate(computer.guesses) for guess in range(1, count)
        ]
        if len(varied) > _MOST_VARIATIONS:
            raise LeftOut(LEFT_TO_THE_COMPUTER)
        for number, guess in varied:
            if self._rehearse((number, guess)).misses != attempt.misses:
                if number not in computer.unasked:
                    raise LeftOut(LEFT_TO_THE_COMPUTER)
                # The oracle has a question where XMage had none. That stays unanswered, for the case to show.
                return self._with_labels(partial(self._rehearse, (number, NO_ANSWER)))
        return attempt

    def _run_dry(self) -> _Attempt:
        if _says_it_ends(self._stops[-1].expectations):
            raise LeftOut(NEEDS_ORACLE, "when the game ends")
        stage = self._new_stage()
        if self._scenario.unfollowed or not all(each.holds for each in stage.declarations):
            raise LeftOut(NEEDS_ORACLE, "which declaration is legal")
        _play(DryRun(stage), stage, Director(self._scenario.commands), self._stops[:])
        loose_answers.check_placeable(stage)
        return _Attempt(stage)


def _pass_over_phased_out(steps: list[Body]) -> None:
    """XMage does not count them by name."""
    for count in (each for step in steps for each in step.get("expect", {}).get("count", ())):
        if count["zone"] == "battlefield" and "is" in count:
            count["phased_out"] = False


def _play(game: Game, stage: Stage, director: Director, stops: list[Stop]) -> None:
    """Takes each stop off the list when it has been reached."""
    while stops:
        stop = stops[0]
        try:
            director.play(game, stop.moment, settle=stop.settles)
        except Disagreement:
            # A step that the game does not have stops a test just the same, but holds no command.
            if not stage.script.now <= stop.moment < game.moment or len(stops) > 1:
                raise
        if game.moment.turn > stop.moment.turn and stop.settles and "end the turn" in stage.opening.text:
            # XMage does not stop in the steps that ending a turn skips, but in the next turn's.
            director.play(game, Moment.of(game.moment.turn, stop.moment.step), settle=True)
        # A declaration may be meant for a further combat, after this stop.
        waiting = (*director.commands, *(stage.declarations if len(stops) == 1 else ()))
        unused = [each for each in waiting if each.moment <= stop.moment]
        if isinstance(game, Rehearsal) and any(each.kind not in ("wait", "wait-one") for each in unused):
            raise Disagreement
        game.expect(stop.expectations)
        del stops[0]


def _with_priority(stop: Stop, scenario: Scenario) -> list[Stop]:
    """XMage also stops where no player has priority: before an untap step, or after a skipped step."""
    turn, step = stop.moment.turn, stop.moment.step
    expectations = _with_time(_with_results(stop.expectations))
    if step in ("untap", "cleanup"):
        turn += step == "cleanup"
        # What is tapped stays so from the end step to the untap step, and all else from there to the upkeep.
        tapped = [each for each in expectations if "tapped" in each.get("count", [{}])[0]]
        others = [each for each in expectations if each not in tapped]
        upkeep = Stop(Moment.of(turn, "upkeep"), others, settles=False)
        return [Stop(Moment.of(turn - 1, "end"), tapped), upkeep] if tapped and turn > 1 else [upkeep]
    attacks = any(each.kind == "attack" and each.moment.turn == turn for each in scenario.commands)
    if step in ("declare_blockers", "first_strike_damage", "combat_damage") and not attacks:
        step = "declare_attackers"
    if (turn, step, len(scenario.seats)) == (1, "draw", 2):
        step = "upkeep"
    return [Stop(Moment.of(turn, step), expectations)]


def _with_results(expectations: list[Body]) -> list[Body]:
    """That a player has not won is stated through the result."""
    stated = [each for each in expectations if "not_winner" not in each]
    losers = {who for each in stated for who, it in each.get("players", {}).items() if it.get("lost")}
    winners = {each["result"]["winner"] for each in stated if isinstance(each.get("result"), dict)}
    for who in (each["not_winner"] for each in expectations if "not_winner" in each):
        if who not in losers and not winners - {who}:
            stated.append({"result": "ongoing"})
    return stated


def _with_time(expectations: list[Body]) -> list[Body]:
    """What time it is not follows from what time it is."""
    times = {each["time"] for each in expectations if "time" in each}
    if any(not times - {each["not_time"]} for each in expectations if "not_time" in each):
        raise LeftOut("an assertion that the case format cannot state", "what time it is not")
    return [each for each in expectations if "not_time" not in each]


def _says_it_ends(expectations: list[Body]) -> bool:
    players = [stated for each in expectations for stated in each.get("players", {}).values()]
    won = any(each.get("result", "ongoing") != "ongoing" for each in expectations)
    return won or any(each.get("lost") or each.get("life", 1) <= 0 for each in players)
