"""The choices that a test leaves open, to XMage's computer player.

A few it always makes the same way. Any other is a guess, and the importer keeps a test only if no other
guess changes what the test looks at. No guess is ever made with an eye on the expected values.
"""

import re
from itertools import combinations, islice
from typing import Any

from mtg_conformance.cases.references import are_alike
from mtg_conformance.importing.answers import is_a_clash, lethal_in_order, orders
from mtg_conformance.importing.left_out import LEFT_TO_THE_COMPUTER, LeftOut
from mtg_conformance.importing.naming import Naming
from mtg_conformance.protocol import Answer, Id, Question

NO_ANSWER = -1  # in a variation
_MOST_GUESSES = 12  # for one question
_HARMS = re.compile(
    r"damage to (any target|target (player|opponent))|target player (loses|discards|sacrifices|mills)"
)


class Computer:
    """Takes the first guess each time. A `variation` is a question's number and the guess to take there."""

    def __init__(self, strict: bool, variation: tuple[int, int] | None = None) -> None:
        self.guesses: list[int] = []  # how many there were to each question
        self.unasked: set[int] = set()  # the questions that XMage cannot have asked
        self._strict = strict
        self._variation = variation

    def answers(self, question: Question, naming: Naming) -> list[Answer]:
        """To try in turn."""
        if not self._strict and (habit := _habit(question, naming)) is not None:
            return [habit, *guesses(question, naming)]
        possible = guesses(question, naming)
        # In a strict test XMage's computer player has no say, and only chance is left open.
        is_unasked = self._strict and question["kind"] not in ("coin", "die", "random")
        if not possible or len(possible) > _MOST_GUESSES:
            if is_unasked:
                return []
            raise LeftOut(LEFT_TO_THE_COMPUTER, question["kind"])
        number, first = self._variation or (-1, 0)
        first = first if number == len(self.guesses) else 0
        self.unasked |= {len(self.guesses)} if is_unasked else set()
        self.guesses.append(len(possible))
        return [] if first == NO_ANSWER else possible[first:] + possible[:first]


def _habit(question: Question, naming: Naming) -> Answer | None:
    options: Any = question.get("options", [])
    board = naming.board
    match question["kind"]:
        case "may" if not is_a_clash(question, naming):
            return True
        case "assign":
            return lethal_in_order(question, naming)
        case "modes":
            return list(options[: max(1, question.get("min", 1))])
        case "targets" if question.get("max") == 1 and _HARMS.search(naming.text(question.get("source"))):
            theirs = [
                each
                for each in options
                if question["by"] != (board.holder(each) if each in board.objects else each)
            ]
            return theirs if len(theirs) == 1 and theirs[0] in board.players.values() else None
        case "pick" if "search" in naming.text(question.get("source")) and are_alike(board, options):
            in_library = all(board.zone(each) == "library" for each in options)
            return _oldest_first(options, naming)[: question.get("max", 1)] if in_library else None
    return None


def guesses(question: Question, naming: Naming) -> list[Answer]:
    """The answers that differ in more than which of several look-alikes is taken."""
    options: Any = question.get("options") or []
    least, most = question.get("min", 1), question.get("max", 1)
    match str(question["kind"]):
        case "may":
            return [True, False]
        case "color" | "type" | "coin" | "option":
            return list(options)
        case "die":
            return list(range(least, most + 1))
        case "order":
            return [*orders(question)] if "abilities" in question else [options, options[::-1]]
        case "assign":
            usual = lethal_in_order(question, naming)
            return [*([usual] if usual else []), *({each: question["amount"]} for each in options)]
        case "modes":
            return [list(each) for size in range(least, most + 1) for each in combinations(options, size)]
        case "targets" | "pick" | "keep" | "random":
            groups = _look_alikes(options, naming)
            sizes = range(min(most, len(options)), least - 1, -1)
            every = (each for size in sizes for each in _selections(groups, size))
            return list(islice(every, _MOST_GUESSES + 1))
    return []


def _oldest_first(options: list[Id], naming: Naming) -> list[Id]:
    ages = {each: age for age, each in enumerate(naming.board.names)}
    return sorted(dict.fromkeys(options), key=lambda each: ages.get(each, len(ages)))


def _look_alikes(options: list[Id], naming: Naming) -> list[list[Id]]:
    board = naming.board
    labelled = {each for named in board.labels.values() for each in named}
    groups: list[list[Id]] = []
    for option in _oldest_first(options, naming):
        same = (
            it for it in groups if labelled.isdisjoint((it[0], option)) and are_alike(board, (it[0], option))
        )
        if (group := next(same, None)) is None:
            groups.append([option])
        else:
            group.append(option)
    return groups


def _selections(groups: list[list[Id]], size: int) -> Any:
    if not size:
        yield []
    elif sum(map(len, groups)) >= size:
        for taken in range(min(size, len(groups[0])), -1, -1):
            yield from ([*groups[0][:taken], *rest] for rest in _selections(groups[1:], size - taken))
