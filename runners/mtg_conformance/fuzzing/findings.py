"""A shrunk divergence as a case that a person would want to read."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cards import CardSource
from mtg_conformance.cards.names import slug
from mtg_conformance.cases import Case, case_from_mapping
from mtg_conformance.causes import Diagnosis
from mtg_conformance.errors import InvalidInput
from mtg_conformance.files.text import one_line
from mtg_conformance.fuzzing.deck import Deck
from mtg_conformance.fuzzing.divergence import Divergence, standing_after
from mtg_conformance.fuzzing.improvising import checked
from mtg_conformance.fuzzing.positions import Draft
from mtg_conformance.judging import Result, judge
from mtg_conformance.playing import play

TAG = "oracle-derived"
_LONGEST_MESSAGE = 300


@dataclass(frozen=True)
class Finding:
    case: Draft
    kind: str
    message: str
    cards: frozenset[str]  # those with abilities
    mechanics: frozenset[str]
    diagnosis: Diagnosis | None = None

    @property
    def text(self) -> str:
        return as_yaml(self.case)

    def has_cause_of(self, other: "Finding") -> bool:
        """The same traced cause; or the same difference, with a card, the abilities or a slip in common."""
        if self.diagnosis and other.diagnosis and self.diagnosis.cause == other.diagnosis.cause:
            return True
        if self.kind != other.kind:
            return False
        if self.kind in ("step", "priority") and self._slip == other._slip:
            return True
        return bool(self.cards & other.cards) or self.mechanics == other.mechanics

    @property
    def _slip(self) -> tuple[str, ...]:
        """The wrong step; or the last thing done before the wrong player had priority."""
        last = self.case.get("script", [{}])[-1]
        return (self.message,) if self.kind == "step" else (*last,)[:1]


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def as_yaml(case: Draft) -> str:
    return yaml.dump(
        case, Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=110, allow_unicode=True
    )


def card_names(draft: Draft) -> list[str]:
    zones = (
        zone for player in draft["players"].values() for zone in player.values() if isinstance(zone, list)
    )
    return [
        entry["card"]
        for zone in zones
        for entry in zone
        if isinstance(entry, dict) and "card" in entry and "as" in entry
    ]


def finding(
    draft: Draft, divergence: Divergence, deck: Deck, verdict: Callable[[Case], Result]
) -> Finding | None:
    """None unless the case passes on the oracle, and does not on the engine."""
    known = [card for name in sorted(set(card_names(draft))) if (card := deck.known(name)) and card.abilities]
    about = " and ".join(card.name for card in known[:3]) or "plain cards"
    stem = slug(f"{divergence.kind} {about}")[:60].rstrip("-")
    header = {
        "id": f"fuzz-{stem}-{zlib.crc32(repr(draft).encode()):08x}",
        "title": f"The engine and the oracle differ in {divergence.kind}, with {about}",
        "why": "The expectation is the oracle's. Check it against the rules before relying on it.",
        "tags": [TAG],
    }
    for case in _spellings({**header, **draft, "expect": divergence.expectation}):
        try:
            loaded = case_from_mapping(case, deck.source)
        except InvalidInput:
            continue
        if judge(loaded, play(loaded, OracleAdapter())).passed:
            result = verdict(loaded)
            if result.verdict in ("fail", "error"):
                mechanics = frozenset[str]().union(*(card.mechanics for card in known))
                message = one_line(result.message)[:_LONGEST_MESSAGE]
                return Finding(
                    case, divergence.kind, message, frozenset(card.name for card in known), mechanics
                )
    return None


def _spellings(case: Draft) -> Iterator[Draft]:
    """The plainest first. The standing checks are on only where they hold with nothing more stated."""
    for spelled in (_plainer(case, unlabel=True), _plainer(case, unlabel=False)):
        yield spelled
        yield {**spelled, "expect": spelled["expect"] | {"others": "any"}}


def _plainer(case: Draft, unlabel: bool) -> Draft:
    entries = [
        entry
        for player in case["players"].values()
        for zone in player.values()
        if isinstance(zone, list)
        for entry in zone
        if isinstance(entry, dict)
    ]
    counts = Counter(entry.get("card") or entry["token"]["name"] for entry in entries)
    names = {
        entry["as"]: entry["card"]
        for entry in entries
        if unlabel and "as" in entry and counts[entry.get("card")] == 1
    }
    dated = sum("timestamp" in entry for entry in entries) > 1
    players = {
        name: {
            key: [_entry(each, names, dated) for each in it]
            if key != "library" and isinstance(it, list)
            else it
            for key, it in player.items()
            if it or key == "library"
        }
        for name, player in case["players"].items()
    }
    one_kind = all(
        len({each["card"] for each in player["battlefield"] if "count" in each}) < 2
        for player in case["players"].values()
    )
    script = [
        {key: it for key, it in body.items() if key != "pay" or not (one_kind and unlabel)}
        for body in case["script"]
    ]
    plain = _renamed({**case, "players": players, "script": script}, names)
    return {key: it for key, it in plain.items() if it}


def _entry(entry: dict[str, Any], names: dict[str, str], dated: bool) -> Any:
    kept = {
        key: it
        for key, it in entry.items()
        if not (key == "as" and it in names or key == "timestamp" and not dated)
    }
    if kept.keys() <= {"card", "count"}:
        return kept["card"] if kept.get("count", 1) == 1 else f"{kept['count']} {kept['card']}"
    return kept


def _renamed(value: Any, names: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {names.get(key, key): _renamed(part, names) for key, part in value.items()}
    if isinstance(value, list):
        return [_renamed(part, names) for part in value]
    return names.get(value, value) if isinstance(value, str) else value


def crash(draft: Draft, cause: str, cards: CardSource) -> Finding:
    """An engine that took its process down. The game is not shrunk, and the case only expects it to go on."""
    game = checked(draft, cards)
    case = {
        "id": f"fuzz-crash-{zlib.crc32(repr(draft).encode()):08x}",
        "title": "The engine takes its process down",
        "tags": [TAG],
        **{key: it for key, it in draft.items() if it},
        "expect": (standing_after(game, -1) if game else {"result": "ongoing"}) | {"others": "any"},
    }
    return Finding(case, "crash", cause, frozenset(), frozenset())
