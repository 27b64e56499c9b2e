"""The oracle's game of a case as a row of priority windows, in which to find where an engine has got to."""

from dataclasses import dataclass, replace
from itertools import accumulate

from mtg_conformance.playing.shortcuts import PASSES_WHEN_IDLE, RESOLVES_AT_ONCE, Shortcut, no_priority_in
from mtg_conformance.playing.transcript import Exchange, PlayedStep, Transcript
from mtg_conformance.protocol import Action, Observation, Shortcuts
from mtg_conformance.terms import STEPS


@dataclass(frozen=True, slots=True)
class Window:
    step: int  # of the script
    exchange: Exchange  # the call that led here
    seen: Observation


def may_skip(shortcuts: Shortcuts, seen: Observation) -> Shortcut | None:
    """The shortcut by which an engine may go on from here without stopping."""
    if seen["result"] != "ongoing":
        return None
    if seen["stack"] and shortcuts.get("resolves_at_once"):
        return RESOLVES_AT_ONCE
    if not seen["stack"] and seen["step"] in shortcuts.get("no_priority_in", ()):
        return no_priority_in(seen["step"])
    return PASSES_WHEN_IDLE if shortcuts.get("passes_when_idle") else None


class Course:
    """The last step of `oracles` is not the script's: in it all pass, until an engine would have to stop."""

    def __init__(self, oracles: Transcript, shortcuts: Shortcuts) -> None:
        self.oracles = oracles
        self.shortcuts = shortcuts
        self._placed = {each["id"] for each in oracles.position["objects"]}
        self.windows: list[Window] = []
        for played in oracles.steps:
            for exchange in played.exchanges:
                if exchange.observation or exchange.refused is not None:
                    seen = exchange.observation or self.windows[-1].seen
                    self.windows.append(Window(played.step.number, exchange, seen))
        # For each step of the script, the window in which it ends.
        self.ends = [total - 1 for total in accumulate(len(each.exchanges) for each in oracles.steps[:-1])]

    def shortcut(self, index: int) -> Shortcut | None:
        shortcut = may_skip(self.shortcuts, self.windows[index].seen)
        return None if shortcut is PASSES_WHEN_IDLE and self._shows_a_play(index) else shortcut

    def _shows_a_play(self, index: int) -> bool:
        """Whether the script proves that the player is not idle. Engines do not stop for a mana ability."""
        if index + 1 == len(self.windows) or not (call := self.windows[index + 1].exchange).observation:
            return False
        if call.action["kind"] == "activate":
            return len(call.observation["stack"]) > len(self.windows[index].seen["stack"])
        return call.action["kind"] not in ("pass", "concede")

    def next_action(self, index: int) -> Action | None:
        return self.windows[index + 1].exchange.action if index + 1 < len(self.windows) else None

    def before_acting(self, step: int) -> int:
        """The window in which a step's action is taken, or in which it ends if it only passes."""
        own = range(self.ends[step - 1], self.ends[step]) if step else ()
        acting = (each for each in own if self.windows[each + 1].exchange.action["kind"] != "pass")
        return next(acting, self.ends[step])

    def reach(self, index: int) -> int:
        """The last window that the script shares with an engine that goes on from this one by itself."""
        while self.shortcut(index) and (action := self.next_action(index)) and action["kind"] == "pass":
            index += 1
        return index

    def find(self, seen: Observation, first: int, last: int) -> tuple[int | None, bool]:
        """The window of that step of the turn which is most like this, and whether it is just that point."""

        def likeness(index: int) -> tuple[bool, bool, bool]:
            model = self.windows[index].seen
            stack = seen.get("stack", [] if self.shortcuts.get("resolves_at_once") else model["stack"])
            priority = is_over(seen) or seen.get("priority", model["priority"]) == model["priority"]
            return is_over(seen) or len(stack) == len(model["stack"]), priority, self._alike(seen, model)

        fitting = [each for each in range(first, last + 1) if _same_moment(seen, self.windows[each].seen)]
        best = max(fitting, key=likeness, default=None)
        return best, best is not None and all(likeness(best)[:2])

    def _alike(self, seen: Observation, model: Observation) -> bool:
        """Tells apart windows that differ in nothing else, as in a turn with two combats."""
        zones = [
            {o["id"]: o["zone"] for o in each["objects"] if o["id"] in self._placed} for each in (seen, model)
        ]
        lives = {each["id"]: each["life"] for each in model["players"]}
        return zones[0] == zones[1] and all(
            each.get("life") in (None, lives[each["id"]]) for each in seen["players"]
        )

    def is_before(self, seen: Observation, index: int) -> bool:
        """Whether the game is certainly at an earlier step of the turn than this window."""
        model = self.windows[index].seen
        if "turn" in seen and seen["turn"] != model["turn"]:
            return seen["turn"] < model["turn"]
        if is_over(seen) or "turn" not in seen or "step" not in seen:
            return False
        return _place_in_turn(seen) < _place_in_turn(model)

    def seen_at(self, stops: list[int]) -> Transcript:
        """The oracle's game as an engine shows it that is in these windows as the script's steps end."""
        steps, start = [], 0
        for played, stop in zip(self.oracles.steps, stops, strict=False):
            exchanges, rounds = [], []
            for index in range(start, stop + 1):
                window = self.windows[index]
                rounds += window.seen["sba_rounds"] if window.exchange.observation else []
                if index == stop or not self.shortcut(index):
                    exchanges.append(
                        Exchange(window.exchange.action, [], window.seen | {"sba_rounds": rounds})
                    )
                    rounds = []
            steps.append(PlayedStep(played.step, exchanges, self.windows[stop].seen, played.labels))
            start = stop + 1
        return replace(self.oracles, steps=steps)


def is_over(seen: Observation) -> bool:
    if "result" in seen:
        return seen["result"] != "ongoing"
    return sum(not each.get("lost") for each in seen["players"]) < 2


def _place_in_turn(seen: Observation) -> int:
    """The two steps of combat damage count as one, since an engine may have one name for both."""
    step = seen["step"].replace("first_strike_damage", "combat_damage")
    return STEPS.index(step) if step in STEPS else -1


def _same_moment(seen: Observation, model: Observation) -> bool:
    if is_over(seen) or is_over(model):
        return is_over(seen) and is_over(model)
    return (
        seen.get("turn", model["turn"]) == model["turn"]
        and seen.get("active", model["active"]) == model["active"]
        and ("step" not in seen or _place_in_turn(seen) == _place_in_turn(model))
    )
