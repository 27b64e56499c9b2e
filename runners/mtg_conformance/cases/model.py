"""A case, valid and ready to play."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mtg_conformance.errors import Problem
from mtg_conformance.files.reading import Document, KeyPath
from mtg_conformance.protocol import Id, Position

# A name or label; or a selector, `{ability: REF}` or `{copy: REF}`.
Reference = str | dict[str, Any]
# A label on an entry with a count stands for all of them.
Labels = dict[str, tuple[Id, ...]]

ACTIONS = ("cast", "activate", "play", "turn_face_up", "special")
VERBS = (*ACTIONS, "concede", "pass", "resolve", "advance", "attack", "block", "expect", "label")
CHANCE_KINDS = ("coin", "die", "random")
CHOICE_KINDS = (
    *("targets", "may", "keep", "pick", "order", "assign"),
    *("color", "type", "number", "modes", "bands", "name", "option", *CHANCE_KINDS),
)
PLAYER_ZONES = ("battlefield", "hand", "graveyard", "exile", "command", "library", "sideboard")
LIBRARY_ENDS = ("library_top", "library_bottom")


@dataclass(frozen=True)
class Step:
    """A step of the script. The start is step 0, and the final expectation follows the last step."""

    number: int
    verb: str  # a verb of the script, or "start"
    body: dict[str, Any]  # the step's mapping, its verb included
    keys: KeyPath  # where in the case that mapping is; () for the final expectation

    @property
    def value(self) -> Any:
        return self.body.get(self.verb)

    @property
    def subject_key(self) -> str:
        """The key of an action that names the object acted on."""
        return "card" if self.verb == "special" else self.verb

    @property
    def subject(self) -> Any:
        return self.body[self.subject_key]

    @property
    def names_a_half(self) -> bool:
        """Whether calling a card by the name of one half picks that half."""
        return self.verb in ("cast", "play") or self.body.get("special") == "unlock"

    @property
    def choices(self) -> list[dict[str, Any]]:
        return self.body.get("choices") or []

    @property
    def has_refusal(self) -> bool:
        return bool(self.body.get("illegal")) or any(
            each.get("refuse") for each in (self.body, *self.choices)
        )

    @property
    def is_trial(self) -> bool:
        """An action with `legal: true`, which is tried in a game of its own."""
        return bool(self.body.get("legal"))

    def __str__(self) -> str:
        if self.verb == "start":
            return "the start"
        if not self.keys:
            return "the final expectation"
        what = self.verb if self.verb in ("expect", "label") else f"{self.verb}: {written(self.value)}"
        return f"step {self.number} ({what})"


@dataclass(frozen=True)
class Case:
    id: str
    title: str  # "" if the case has none, as with why
    why: str
    editions: tuple[str, ...]  # spelled out, oldest first
    rules: tuple[str, ...]
    rules_edition: str
    claims: tuple[str, ...]
    tags: tuple[str, ...]
    features: frozenset[str]  # what it needs of an engine, from terms.FEATURES
    position: Position = field(repr=False)  # in the edition that `play` takes by default
    labels: Labels = field(repr=False)  # those of the position
    unnamed: frozenset[Id] = field(repr=False)  # the cards of the libraries that the case left out
    steps: tuple[Step, ...] = field(repr=False)
    document: Document = field(repr=False)  # the case's mapping, each tolerated spelling made the usual one
    warnings: tuple[Problem, ...] = field(default=(), repr=False)  # cards known only by name
    examples: tuple[str, ...] = ()  # those of the rules text that it stands for, such as 613.4d/2

    @property
    def path(self) -> Path | None:
        return self.document.path

    @property
    def line(self) -> int | None:
        return self.document.line()

    @property
    def card_names(self) -> frozenset[str]:
        """The real cards of its position."""
        invented = {card["name"] for card in self.document.data.get("cards") or ()}
        return (
            frozenset(each["card"]["name"] for each in self.position["objects"] if not each["token"])
            - invented
        )


def written(value: object) -> str:
    """A value on one line, as a case would spell it."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {written(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(written, value)) + "]"
    if isinstance(value, bool):
        return str(value).lower()
    return "null" if value is None else str(value) or '""'


def trigger_number(reference: Reference) -> int | None:
    """In an `order`, which of its source's triggers a reference means, if it says."""
    return reference.get("nth") if isinstance(reference, dict) and "ability" in reference else None


def kind_of(choice: dict[str, Any]) -> str:
    return next(kind for kind in CHOICE_KINDS if kind in choice)
