"""Comparing what one expectation states with what was observed."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from mtg_conformance.cards import face_names
from mtg_conformance.cases.board import COUNT_SELECTOR_KEYS, Board, Unreported, name_key, reported
from mtg_conformance.cases.designations import comparable
from mtg_conformance.cases.model import LIBRARY_ENDS, PLAYER_ZONES, Reference, written
from mtg_conformance.cases.references import as_target
from mtg_conformance.cases.spellings import counter_counts, counter_kind, mana_letters
from mtg_conformance.files.reading import KeyPath
from mtg_conformance.judging.matching import can_pair
from mtg_conformance.judging.near_misses import Misspelled, check_spelling
from mtg_conformance.playing.transcript import Finding
from mtg_conformance.protocol import Designations, Id, Performed
from mtg_conformance.terms import CARD_TYPES, COLORS, STATE_BASED_ACTIONS, SUPERTYPES, held

Rounds = list[list[Performed]]
# Whether what is stated holds, and what was observed instead, in the case's own words.
Outcome = tuple[bool, Any]

_HOLDS: Outcome = (True, None)
_WORD_SETS = ("supertypes", "types", "subtypes", "colors")
# Where to look for a word of `is`. Any other word is a subtype.
_SET_OF_WORD = {
    name_key(word): field
    for field, words in (
        ("supertypes", SUPERTYPES),
        ("types", CARD_TYPES),
        ("colors", (*COLORS, "colorless")),
    )
    for word in words
}


def mismatch(keys: KeyPath, expected: Any, actual: Any, note: str = "") -> Finding:
    path = ".".join(map(str, keys))
    if keys[0] == "count":
        note = (
            f" of {written({key: value for key, value in expected.items() if key not in ('is', 'at_least')})}"
        )
        path, expected = "count", expected["is"] if "is" in expected else f"at least {expected['at_least']}"
    found = {"lacks": "but it has", "is_not": "but it is"}.get(str(keys[-1]), "got")
    message = f"{path}: expected {written(expected)}{note}, {found} {written(actual)}"
    return Finding("fail", message, "mismatch", ("expect", *keys), expected, actual)


class Comparison:
    """One expectation, on the board as it stood then. `rounds` is None if the engine reports none."""

    def __init__(self, board: Board, keywords: frozenset[str] | None, rounds: Rounds | None) -> None:
        self._board = board
        self._keywords = keywords
        self._rounds = rounds

    def findings(self, expectation: dict[str, Any], *, over: bool) -> Iterator[Finding]:
        """A mismatch or an unsupported field for each statement that was not observed."""
        for keys, expected, compare in self._statements(expectation):
            if over and not self._outlasts_the_game(keys):
                message = f"{'.'.join(map(str, keys))} cannot be checked after the game's end"
                yield Finding(
                    "unsupported", message, keys=("expect", *keys), missing="the board after the end"
                )
                continue
            try:
                holds, actual = compare(expected)
            except Misspelled as error:
                yield Finding("error", str(error), keys=("expect", *keys))
            except Unreported as error:
                yield Finding("unsupported", str(error), keys=("expect", *keys), missing=error.field)
            else:
                if not holds:
                    yield mismatch(keys, expected, actual)

    def _outlasts_the_game(self, keys: KeyPath) -> bool:
        """The rules do not say how an ended game is left, nor whether its players lost if it was a draw."""
        if keys[0] == "players":
            won = isinstance(self._board.observation.get("result"), dict)
            return keys[-1] in ("life", "poison", "counters", "has_counters") or (won and keys[-1] == "lost")
        return keys == ("result",)

    def _statements(
        self, expectation: dict[str, Any]
    ) -> Iterator[tuple[KeyPath, Any, Callable[[Any], Outcome]]]:
        if "result" in expectation:
            yield ("result",), expectation["result"], self._result
        for key, value in expectation.items():
            if key in ("objects", "players"):
                compare = self._objects if key == "objects" else self._player
                for name, stated in value.items():
                    # An object in the wrong zone is wrong in much else, and its zone says the most.
                    for field in sorted(stated, key="zone".__ne__):
                        yield (key, name, field), stated[field], partial(compare, name, field)
            elif key == "count":
                yield from (((key, index), each, self._count) for index, each in enumerate(value))
            elif key in ("turn", "step", "time", "active", "priority"):
                yield (key,), value, partial(self._turn, key)
            elif key == "stack":
                yield (key,), value, self._stack
            elif key == "sba_rounds":
                yield (key,), value, self._state_based_actions

    def _result(self, expected: Any) -> Outcome:
        actual = result_in_words(self._board)
        if isinstance(expected, dict):
            expected = {"winner": self._board.spelled(self._board.player(expected["winner"]))}
        return actual == expected, actual

    def _turn(self, key: str, expected: Any) -> Outcome:
        actual = reported(self._board.observation, key)
        return (
            (actual == expected, actual)
            if key in ("turn", "step", "time")
            else self._is_player(actual, expected)
        )

    def _is_player(self, actual: Id | None, expected: str | None) -> Outcome:
        holds = actual == (None if expected is None else self._board.player(expected))
        return _HOLDS if holds else (False, self._board.spelled(actual))

    def _stack(self, expected: int | list[Reference]) -> Outcome:
        board = self._board
        stack = board.stack
        if isinstance(expected, int):
            return len(stack) == expected, len(stack)
        for entry in stack:
            if entry["kind"] == "spell" and len(stack) == len(expected):
                reported(entry, "source")
        if len(stack) == len(expected) and all(
            any(entry["id"] == as_target(board, each) for each in board.matches(reference))
            for entry, reference in zip(stack, expected, strict=True)
        ):
            return _HOLDS
        return False, [board.spelled(entry["id"]) for entry in stack]

    # Players

    def _player(self, name: str, field: str, expected: Any) -> Outcome:
        player = str(self._board.player(name))
        if field in PLAYER_ZONES:
            return self._contents(player, field, expected)
        if field in LIBRARY_ENDS:
            return self._library_end(player, field, expected)
        if field == "lost" and isinstance(result := self._board.observation.get("result"), dict):
            return (player != result["winner"]) == expected, not expected
        state = self._board.player_state(player)
        if field in ("counters", "has_counters"):
            return _counters(counter_counts(reported(state, "counters"), but="poison"), field, expected)
        if field == "designations":
            return _designations(state.get("designations", {}), expected)
        if field == "emblems":
            return _emblems(state.get("emblems", []), expected)
        if field in ("mana", "has_mana"):
            return _mana(reported(state, "mana"), expected)
        actual = reported(state, field)
        return actual == expected, actual

    def _contents(self, player: Id, zone: str, expected: int | list[Reference]) -> Outcome:
        board = self._board
        whose = board.controller if zone == "battlefield" else board.owner
        contents = dict.fromkeys(each for each in board.in_zones(zone) if whose(each) == player)
        if isinstance(expected, int):
            return len(contents) == expected, len(contents)
        if len(contents) == len(expected):
            distinct = {written(reference): reference for reference in expected}
            fitting = {
                key: [each for each in board.matches(reference, unnamed=True) if each in contents]
                for key, reference in distinct.items()
            }
            if can_pair([fitting[written(reference)] for reference in expected]):
                return _HOLDS
            if zone == "battlefield" and not all(each in board.names for each in contents):
                raise Unreported("name")
        return False, [board.spelled(each) for each in contents]

    def _library_end(self, player: Id, end: str, expected: list[Reference]) -> Outcome:
        board = self._board
        library = [each for each in board.in_zones("library") if board.owner(each) == player]
        cards = library[: len(expected)] if end == "library_top" else library[-len(expected) :]
        holds = len(cards) == len(expected) and all(
            card in board.matches(reference, unnamed=True)
            for card, reference in zip(cards, expected, strict=True)
        )
        return holds, [board.spelled(each) for each in cards]

    # Objects

    def _count(self, expected: dict[str, Any]) -> Outcome:
        own = (*COUNT_SELECTOR_KEYS, "is", "at_least", "with", "without")
        fields = {key: value for key, value in expected.items() if key not in own} | expected.get("with", {})
        count = sum(
            self._fits(each, fields) and not ("without" in expected and self._fits(each, expected["without"]))
            for each in self._board.counted(expected)
        )
        return count == expected["is"] if "is" in expected else count >= expected["at_least"], count

    def _fits(self, object_id: Id, fields: dict[str, Any]) -> bool:
        return all(self._object(object_id, field, value)[0] for field, value in fields.items())

    def _objects(self, reference: str, field: str, expected: Any) -> Outcome:
        matches = self._board.matches(reference)
        if not matches:
            # A token may come and go between two observations; a card is never out of sight.
            unseen = field == "zone" and expected == "gone" and not self._board.is_name(reference)
            return unseen, "no such object"
        unreported = None
        for each in matches:
            try:
                holds, actual = self._object(each, field, expected)
            except Unreported as error:
                unreported = error
            else:
                if not holds:
                    return False, actual
        if unreported:
            raise unreported
        return _HOLDS

    def _object(self, object_id: Id, field: str, expected: Any) -> Outcome:
        board = self._board
        on_stack = any(entry["id"] == object_id for entry in board.observation.get("stack", ()))
        zone = "stack" if on_stack and object_id not in board.objects else board.zone(object_id)
        if field == "zone":
            return zone == expected, zone
        if zone == "gone":
            return False, "gone"
        observed: Any = board.objects.get(object_id, {})
        if field == "controller":
            return self._is_player(board.controller(object_id), expected)
        if field == "pt":
            power, toughness = reported(observed, "power"), reported(observed, "toughness")
            if (
                power is None
                and expected
                and "Creature" in observed.get("types", self._printed_types(object_id))
            ):
                raise Unreported("power")  # null for what is left out
            actual = None if power is None and toughness is None else f"{power}/{toughness}"
            return actual == (expected and "/".join(str(int(part)) for part in expected.split("/"))), actual
        if field in ("has", "lacks"):
            return self._has_keywords(reported(observed, "keywords"), expected, wanted=field == "has")
        if field in ("is", "is_not"):
            return _has_qualities(observed, expected, wanted=field == "is")
        if field in ("counters", "has_counters"):
            return _counters(counter_counts(reported(observed, "counters")), field, expected)
        if field == "designations":
            return _designations(observed.get("designations", {}), expected)
        if field == "current_name":
            return name_key(name := reported(observed, "name")) == name_key(expected), name
        value = reported(observed, field)
        if field == "protector":
            return self._is_player(value, expected)
        if field == "attached_to":
            holds = value is None if expected is None else value in board.matches(expected)
            return _HOLDS if holds else (False, board.spelled(value))
        if field in _WORD_SETS:
            check_spelling(value, expected, typos=field != "subtypes")
            return _words(value) == _words(expected), sorted(value)
        return value == expected, value

    def _printed_types(self, object_id: Id) -> list[str]:
        faces = self._board.placed[object_id]["card"]["faces"] if object_id in self._board.placed else []
        return faces[0]["types"] if faces else []

    def _has_keywords(self, observed: list[str], stated: list[str], *, wanted: bool) -> Outcome:
        keywords = _words(observed)
        unknown = [each for each in stated if self._keywords is not None and each not in self._keywords]
        check_spelling(observed, [each for each in stated if each not in unknown], typos=True)
        if any((each in keywords) != wanted for each in stated if each not in unknown):
            return False, sorted(keywords)
        if unknown:
            raise Unreported(unknown[0])
        return _HOLDS

    # State-based actions

    def _state_based_actions(self, expected: list[dict[str, list[Reference]]]) -> Outcome:
        rounds = self._rounds
        if rounds is None or (len(rounds) == len(expected) and all(map(self._is_round, rounds, expected))):
            return _HOLDS
        check_spelling(
            [each["action"] for round in rounds for each in round], STATE_BASED_ACTIONS, typos=True
        )
        actual: list[dict[str, list[Any]]] = [{} for _ in rounds]
        for words, round in zip(actual, rounds, strict=True):
            for each in round:
                name = self._board.spelled(each["id"]) if self._board.knows(each["id"]) else each.get("name")
                words.setdefault(each["action"], []).append(name or each["id"])
        return False, actual

    def _is_round(self, round: Sequence[Performed], expected: dict[str, list[Reference]]) -> bool:
        stated = [(action, each) for action, references in expected.items() for each in references]
        if len(stated) != len(round):
            return False
        distinct = {(action, written(each)): each for action, each in stated}
        fitting = {key: self._performed_on(round, key[0], each) for key, each in distinct.items()}
        return can_pair([fitting[action, written(each)] for action, each in stated])

    def _performed_on(self, round: Sequence[Performed], action: str, reference: Reference) -> list[int]:
        """The places in a round that a reference fits. What was never seen by name goes by the name given."""
        board = self._board
        inner = reference.get("name", reference.get("copy", "")) if isinstance(reference, dict) else reference
        matches = set(board.matches(reference))
        names = {name_key(board.names.get(each, "")) for each in board.matches(inner)} if inner else set()
        names = (names | {name_key(written(inner))}) - {""}
        if isinstance(reference, str) and board.label(reference):
            names = set()
        return [
            index
            for index, each in enumerate(round)
            if each["action"] == action
            and (
                each["id"] in matches
                or (each["id"] not in board.names and name_key(each.get("name", "")) in names)
            )
        ]


def result_in_words(board: Board) -> Any:
    result = reported(board.observation, "result")
    return {"winner": board.spelled(result["winner"])} if isinstance(result, dict) else result


def _counters(actual: dict[str, int], field: str, expected: dict[str, int]) -> Outcome:
    check_spelling(actual, map(counter_kind, expected), typos=False)
    kinds = actual.keys() if field == "counters" else set(map(counter_kind, expected))
    return {kind: actual[kind] for kind in actual if kind in kinds} == counter_counts(expected), actual


def _mana(actual: str, expected: str | dict[str, int]) -> Outcome:
    """The whole pool, or how much it holds of some types."""
    if actual.upper().strip("WUBRGC{} "):
        raise Misspelled(actual, "letters from WUBRGC")
    pool = mana_letters(actual)
    if isinstance(expected, dict):
        return all(pool.count(letter) == amount for letter, amount in expected.items()), pool
    return pool == mana_letters(expected), pool


def _designations(actual: Designations, expected: dict[str, Any]) -> Outcome:
    check_spelling(actual, expected, typos=True)
    return comparable(actual, expected) == comparable(expected, expected), held(actual)


def _emblems(actual: list[str], expected: int | list[str]) -> Outcome:
    """An emblem answers to the name of either face of the card that made it."""
    if isinstance(expected, int):
        return len(actual) == expected, len(actual)
    names = [_words(face_names(each)) for each in actual]
    fitting = [
        [place for place, its in enumerate(names) if its & _words(face_names(each))] for each in expected
    ]
    return len(actual) == len(expected) and can_pair(fitting), actual


def _has_qualities(observed: Any, stated: list[str], *, wanted: bool) -> Outcome:
    """A word that is wrong goes before one that the engine does not report."""
    fields = {word: _SET_OF_WORD.get(word, "subtypes") for word in sorted(_words(stated))}
    for word, field in fields.items():
        if field in observed:
            check_spelling(observed[field], [word], typos=field != "subtypes")
            words = observed[field] or ["colorless"] * (field == "colors")
            if (word in _words(words)) != wanted:
                return False, sorted(words)
    for field in fields.values():
        reported(observed, field)
    return _HOLDS


def _words(words: list[str]) -> set[str]:
    """Kindred is what the card type Tribal is called today."""
    return {"kindred" if key == "tribal" else key for key in map(name_key, words)}
