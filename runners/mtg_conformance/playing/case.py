"""Playing a case: whether the engine can, in which games, and what ends them."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from itertools import chain
from time import perf_counter

from mtg_conformance.cases.board import Unreported
from mtg_conformance.cases.designations import expected_designations, placed_designations
from mtg_conformance.cases.features import keywords_given
from mtg_conformance.cases.model import Case, Step
from mtg_conformance.cases.references import Unresolved
from mtg_conformance.errors import CannotStart
from mtg_conformance.playing.course import Course, may_skip
from mtg_conformance.playing.damage_steps import NamingDamageSteps, has_one_name
from mtg_conformance.playing.game import ScriptedGame
from mtg_conformance.playing.priority import Priority
from mtg_conformance.playing.replies import Abilities, checked_description
from mtg_conformance.playing.skipping import SkippingGame
from mtg_conformance.playing.table import Table
from mtg_conformance.playing.transcript import (
    Finding,
    Halt,
    Skipped,
    Transcript,
    lacking,
)
from mtg_conformance.protocol import Adapter, Description, Shortcuts, Unsupported
from mtg_conformance.terms import FEATURES, KEYWORDS

_ENDS_OF_PLAY = (Halt, Unresolved, Unreported, Unsupported)
_MOST_PASSES = 120  # after the script's end: about five turns
_COMMON_KEYWORDS = frozenset(KEYWORDS)


def play(
    case: Case, adapter: Adapter, edition: str | None = None, description: Description | None = None
) -> Transcript:
    """Play a case. Whatever goes wrong is in the transcript.

    By default it is played in 2026, or in its newest edition if it does not hold in 2026 or the engine
    follows only the newer rules.

    After a transcript that stops with an error, the adapter should be restarted. Passing its `description`
    spares asking for it again.
    """
    position = case.position.copy()
    if edition is not None:
        position["edition"] = str(edition)
    transcript = Transcript(position["edition"], position)
    started = perf_counter()
    try:
        description = description or adapter.describe()
        if edition is None and position["edition"] not in description["editions"]:
            newer = [
                each
                for each in case.editions
                if each > position["edition"] and each in description["editions"]
            ]
            transcript.edition = position["edition"] = max(newer, default=position["edition"])
        shortcuts = _check_abilities(case, description, transcript).get("shortcuts", {})
        started = perf_counter()
        # No engine need be able to take an action back: each trial is the end of a game of its own.
        for trial in (*(step for step in case.steps if step.is_trial), None):
            _play_game(case, adapter, transcript, shortcuts, trial)
    except CannotStart:
        raise
    except Exception as error:
        transcript.stop = _finding(error)
    transcript.seconds = perf_counter() - started
    return transcript


def _finding(error: Exception) -> Finding:
    if isinstance(error, Halt):
        return error.finding
    if isinstance(error, Unresolved):
        return Finding("fail", str(error), "off-script")
    if isinstance(error, Unreported):
        return Finding("unsupported", str(error), missing=error.field)
    if isinstance(error, Unsupported):
        missing = None if error.missing is None else str(error.missing)
        return Finding("unsupported", str(error.reason or "no reason was given"), missing=missing)
    # Our own exceptions say what happened; for another's, the class is half the message.
    ours = type(error).__module__.startswith("mtg_conformance.")
    return Finding("error", str(error) if ours else f"the adapter raised {type(error).__name__}: {error}")


def _check_abilities(case: Case, description: Description, transcript: Transcript) -> Abilities:
    abilities = checked_description(description)
    keywords = abilities.get("keywords")
    transcript.keywords = _COMMON_KEYWORDS if keywords is None else frozenset(keywords)
    if transcript.edition not in abilities["editions"]:
        raise lacking(f"edition {transcript.edition}", f"the engine lacks the edition {transcript.edition}")
    if missing := sorted(case.features.difference(abilities["features"])):
        plural = "s" if len(missing) > 1 else ""
        raise lacking(missing[0], f"the engine lacks the feature{plural} {', '.join(missing)}")
    if missing := sorted(keywords_given(case.position) - _COMMON_KEYWORDS - transcript.keywords):
        raise lacking(missing[0], f"the engine cannot be given the keyword {missing[0]}")
    if "designations" in case.features:
        named = {*placed_designations(case.position), *chain(*map(expected_designations, case.steps))}
        if missing := sorted(named.difference(abilities.get("designations", ()))):
            raise lacking(missing[0], f"the engine lacks the designation {missing[0]}")
    transcript.features = abilities["features"]
    return abilities


def new_oracle() -> Adapter:
    from mtg_conformance.adapters.oracle import OracleAdapter  # most runs of another engine never load it

    return OracleAdapter()


def _play_game(
    case: Case, adapter: Adapter, transcript: Transcript, shortcuts: Shortcuts, trial: Step | None
) -> None:
    oracles = cache(partial(_on_the_oracle, case, transcript, shortcuts, trial))
    try:
        _play_on(adapter, case, transcript, shortcuts, trial, oracles)
    except (Halt, Unresolved) as halt:
        if _finding(halt).verdict == "error" or not has_one_name(adapter, transcript):
            raise
    else:
        if not has_one_name(adapter, transcript):
            return
    _play_on(NamingDamageSteps(adapter), case, transcript, shortcuts, trial, oracles)


def _play_on(
    adapter: Adapter,
    case: Case,
    transcript: Transcript,
    shortcuts: Shortcuts,
    trial: Step | None,
    oracles: Callable[[], Transcript | None],
) -> None:
    transcript.placed, transcript.steps = None, []
    transcript.skipped = Skipped(shortcuts) if any(shortcuts.values()) else None
    if transcript.skipped and (model := oracles()):
        SkippingGame(case, adapter, transcript, Course(model, shortcuts), transcript.skipped).play(
            case, trial
        )
    else:
        ScriptedGame(Table(case, adapter, transcript.features, transcript, oracles)).play(case, trial)


def _on_the_oracle(
    case: Case, like: Transcript, shortcuts: Shortcuts, trial: Step | None
) -> Transcript | None:
    """The same game, and then a step of passes while the shortcuts would go on. None if it cannot."""
    transcript = Transcript(like.edition, like.position)
    table = Table(case, new_oracle(), FEATURES, transcript)
    try:
        ScriptedGame(table).play(case, trial)
    except _ENDS_OF_PLAY:
        return None
    table.begin_step(Step(len(transcript.steps), "advance", {}, ()))
    priority = Priority(table)
    with suppress(*_ENDS_OF_PLAY):
        for _ in range(_MOST_PASSES):
            if not may_skip(shortcuts, table.board.observation):
                break
            priority.pass_once("advance")
    return transcript
