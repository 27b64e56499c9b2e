"""Writing a script. Passes that follow one another become one step."""

from collections.abc import Sequence
from copy import deepcopy

from mtg_conformance.importing.scenario import Body, Moment

# Among a step's choices while it is being written: a question of this kind had only one answer.
FORCED = "forced"


class Script:
    def __init__(self, start: Moment) -> None:
        self.steps: list[Body] = []
        self._fixed = 0  # how many steps no later one can take in
        self._since = start  # where the last of those ended
        self.now = start
        self._visited = {start}

    def add(self, step: Body, choices: Sequence[Body] = ()) -> None:
        self.steps.append(_with(step, choices))
        self._fix()

    def amend(self, choices: Sequence[Body]) -> None:
        """Adds to the choices of the last step."""
        if choices:
            self.steps[-1] = _with(self.steps[-1], choices)

    def _fix(self) -> None:
        self._fixed, self._since, self._visited = len(self.steps), self.now, {self.now}

    def expect(self, expectations: Sequence[Body]) -> None:
        for each in expectations:
            if not (self.steps and "expect" in self.steps[-1] and merged(self.steps[-1]["expect"], each)):
                self.add({"expect": deepcopy(each)})

    def resolved(self, emptied: bool, choices: Sequence[Body] = ()) -> None:
        earlier = self._take_in(choices, "resolve") if emptied else []
        self.steps.append(_with({"resolve": "all" if emptied else "top"}, [*earlier, *choices]))

    def reached(self, moment: Moment, choices: Sequence[Body] = ()) -> None:
        if moment in self._visited:  # an added phase
            self._fix()
        earlier = self._take_in(choices, "resolve", "advance")
        turn = {} if moment.turn == self._since.turn else {"turn": moment.turn - 1}
        self.steps.append(_with({"advance": moment.step} | turn, [*earlier, *choices]))
        self.now = moment
        self._visited.add(moment)

    def declared(self, step: Body, moment: Moment, choices: Sequence[Body] = ()) -> None:
        """An `attack` or `block` step, which itself passes as far as the next declaration."""
        is_next = moment.turn == self._since.turn and moment not in self._visited
        earlier = (
            self._take_in(choices, "resolve", "advance") if is_next else self._take_in(choices, "resolve")
        )
        self.now = moment
        self.add(step, [*earlier, *choices])

    def finished(self) -> list[Body]:
        for step in self.steps:
            if choices := [each for each in step.pop("choices", ()) if FORCED not in each]:
                step["choices"] = choices
        return self.steps

    def _take_in(self, later: Sequence[Body], *verbs: str) -> list[Body]:
        """Removes the last steps with these verbs, and gives their choices."""
        choices: list[Body] = []
        while len(self.steps) > self._fixed and any(verb in self.steps[-1] for verb in verbs):
            forced = {each.get(FORCED) for each in self.steps[-1].get("choices", ())}
            if any(next(iter(each)) in forced for each in (*choices, *later)):
                break  # that question would take the answer meant for a later one
            choices[:0] = self.steps.pop().get("choices", ())
        return choices


def _with(step: Body, choices: Sequence[Body]) -> Body:
    every = [*step.get("choices", ()), *choices]
    return step | {"choices": every} if every else step


def merged(expectation: Body, more: Body) -> bool:
    """Adds to an expectation, unless that would replace something that it states."""
    for key, value in more.items():
        if key not in expectation:
            expectation[key] = deepcopy(value)
        elif key == "count":
            expectation[key] += [each for each in deepcopy(value) if each not in expectation[key]]
        elif not (merged(expectation[key], value) if isinstance(value, dict) else expectation[key] == value):
            return False
    return True
