"""One engine over many cases: started when needed, and again after every error."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import msgspec

from mtg_conformance.cards import CardSource, fold
from mtg_conformance.cases import Case, case_from_mapping
from mtg_conformance.engines import Engine
from mtg_conformance.errors import CannotStart
from mtg_conformance.files import kinds
from mtg_conformance.files.text import file_stem
from mtg_conformance.files.writing import check_replaceable
from mtg_conformance.judging import judge
from mtg_conformance.playing import Transcript, play
from mtg_conformance.protocol import PROTOCOL_VERSION, Adapter, Description
from mtg_conformance.reports import Outcome
from mtg_conformance.running.time_limit import LimitedAdapter, TimeLimit
from mtg_conformance.wire.nulls import converted

if TYPE_CHECKING:
    from mtg_conformance.wire.recording import Recorder

# An adapter's constructor may load a card pool or compile a bridge, which is no reply.
_LONGEST_START = 600.0


class Session:
    def __init__(
        self, engine: Engine, record: Path | None = None, announce: Callable[[float], None] | None = None
    ) -> None:
        self._engine = engine
        self._record = record
        self._limit = TimeLimit(announce)
        self._running: tuple[Adapter, Description] | None = None
        self._cards = CardSource(engine.cards)
        self._listed: frozenset[str] | None = None
        self._placeable: dict[str, bool] = {}

    def describe(self) -> Description:
        """Raises CannotStart."""
        return self._started()[1]

    def transcript(self, case: Case, edition: str) -> Transcript:
        """Raises CannotStart if the engine has to be started anew, and cannot be. After an error, close."""
        adapter, description = self._started()
        with self._limit.armed():
            return play(case, adapter, edition, description)

    def outcome(self, case: Case, edition: str) -> Outcome:
        adapter, description = self._started()
        transcript = self.transcript(case, edition)
        if self._record is not None:
            path = self._record / f"{file_stem(case.id)}.{edition}.jsonl"
            check_replaceable(path, kinds.RECORDING)
            cast("Recorder", adapter).save(path)
        result = judge(case, transcript)
        added: dict[str, Any] = {}
        if result.verdict == "error":
            self.close()
        elif result.verdict == "unsupported":
            features = tuple(sorted(case.features.difference(description["features"])))
            unplaced = transcript.placed is None and (features or result.missing in case.card_names)
            cards = self._lacking_cards(case, edition, result.missing) if unplaced else ()
            lacks = (*features, *cards) or tuple(filter(None, [result.missing]))
            added = {"lacks": lacks, "lacks_cards": cards, "lacks_features": features}
        elif result.verdict == "fail":
            from mtg_conformance.causes import diagnose
            from mtg_conformance.running.hints import edition_hint

            added = diagnose(case, transcript, result)._asdict()
            added["hint"] = edition_hint(case, transcript, result)
        return Outcome(**vars(result), **added)

    def _lacking_cards(self, case: Case, edition: str, named: str | None) -> tuple[str, ...]:
        """An engine names only the first. It is asked to place each other that it does not list."""
        if self._listed is None:
            self._listed = frozenset(map(fold, self.describe().get("cards", ())))
        return tuple(
            name
            for name in sorted(case.card_names)
            if name == named or not (fold(name) in self._listed or self._has(name, edition))
        )

    def _has(self, name: str, edition: str) -> bool:
        if name not in self._placeable:
            players = {"alice": {"hand": [{"card": name}]}, "bob": {}}
            probe = case_from_mapping({"players": players}, self._cards, need_expectation=False)
            stop = self.transcript(probe, edition).stop
            if stop and stop.verdict == "error":
                self.close()
            self._placeable[name] = not (stop and stop.verdict == "unsupported" and stop.missing == name)
        return self._placeable[name]

    def close(self) -> None:
        if self._running is not None:
            adapter, self._running = self._running[0], None
            self._release(adapter)

    def _started(self) -> tuple[Adapter, Description]:
        if self._running is None:
            try:
                self._running = self._start()
            except CannotStart:
                raise
            except Exception as error:
                raise CannotStart(f"Engine {str(self._engine)!r} cannot start: {error}") from error
        return self._running

    def _start(self) -> tuple[Adapter, Description]:
        seconds = self._engine.timeout
        with self._limit.armed():
            adapter = self._limit.call(max(seconds, _LONGEST_START), self._engine.open)
        if not self._engine.keeps_time():
            adapter = LimitedAdapter(adapter, self._limit, seconds)
        if self._record is not None:
            from mtg_conformance.wire.recording import Recorder

            adapter = Recorder(adapter)
        try:
            with self._limit.armed():
                return adapter, _checked(adapter.describe())
        except BaseException:
            self._release(adapter)
            raise

    def _release(self, adapter: Adapter) -> None:
        # Every verdict is in by now, and an engine that failed may well fail to close.
        with suppress(Exception), self._limit.armed():
            adapter.close()


def _checked(reply: object) -> Description:
    try:
        description = converted(reply, Description)
    except msgspec.ValidationError as error:
        raise ValueError(f"its description is malformed: {error}. `check-adapter` says more") from None
    if (spoken := description["protocol"]) != PROTOCOL_VERSION:
        raise ValueError(f"it speaks protocol {spoken}, and this version speaks {PROTOCOL_VERSION}")
    return description
