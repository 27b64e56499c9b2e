"""A scenario as a case, and a failed one cut down to what shows the fault."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from mtg_conformance.auditing.deriving import Part, Scenario
from mtg_conformance.cards import slug
from mtg_conformance.cards.facts import without_reminders
from mtg_conformance.cases.model import PLAYER_ZONES
from mtg_conformance.files.text import one_line
from mtg_conformance.fuzzing.findings import TAG
from mtg_conformance.judging import Result
from mtg_conformance.known_failures.ledger import AUDITED
from mtg_conformance.protocol import Card
from mtg_oracle import vocabulary as v

Document = dict[str, Any]
WHY = (
    "This is oracle-derived: the expectation is the oracle's reading of the card. Check it against the card."
)
_DEFAULT_EDITION = "2026"
_LONGEST_QUOTE = 90


def id_of(name: str, *words: str) -> str:
    return AUDITED + ".".join((slug(name), *words))


def headed(scenario: Scenario, card: v.Card, printed: Card, edition: str) -> Document:
    tried = ", ".join(each.replace("-", " ") for each in scenario.variation)
    head = {
        "id": id_of(card.name, scenario.part.name, *scenario.variation),
        "title": f"{card.name}: {in_words(scenario.part, card, printed)}"
        + f", tried with: {tried}" * bool(tried),
        "why": WHY,
        "tags": [TAG],
    }
    return with_edition(head | scenario.document, edition)


def with_edition(document: Document, edition: str) -> Document:
    return (
        document
        if edition == _DEFAULT_EDITION
        else document | {"editions": {"from": edition, "until": edition}}
    )


def in_words(part: Part, card: v.Card, printed: Card) -> str:
    """With its line of the card's text, where each line is one ability."""
    if part.ability is None:
        return "its cost, and what it is once cast or played"
    if isinstance(part.ability, v.Keyword):
        return part.ability.name
    kind, number = re.fullmatch(r"(?:.*-)??([a-z]+)(-\d+)?", part.name).groups("")  # type: ignore[union-attr]
    name = f"its {kind} ability{number.replace('-', ' ')}"
    face = card.faces[part.face]
    text = without_reminders(printed["faces"][part.face].get("text", "")) if printed["faces"] else ""
    lines = [line for line in re.split(r"\n(?!•)", text) if line.strip().endswith((".", '"'))]
    others = [each for each in face.abilities if not isinstance(each, v.Keyword)]
    lines = [" ".join(lines)] if len(others) == 1 and lines else lines
    if len(lines) != len(others):
        terms = (term for term in v.walk(part.ability) if isinstance(term, v.Effect | v.Change | v.Rule))
        words = dict.fromkeys(getattr(it, "rule", it.__struct_config__.tag) for it in terms)
        return f"{name} ({', '.join(map(str, words)).replace('_', ' ')})" if words else name
    line = one_line(lines[others.index(part.ability)]).strip()
    return f'{name} "{line[:_LONGEST_QUOTE]}{"..." * (len(line) > _LONGEST_QUOTE)}"'


def steps_of(document: Document) -> list[Document]:
    return [*document.get("script", ()), {"expect": document["expect"]}]


def with_steps(document: Document, steps: list[Document]) -> Document:
    """The last step is the final expectation."""
    rest = {key: it for key, it in document.items() if key not in ("script", "expect")}
    return rest | ({"script": steps[:-1]} if steps[:-1] else {}) | steps[-1]


def trimmed(document: Document, failure: Result, still_shows: Callable[[Document], bool]) -> Document:
    """Up to the step that failed, with the one statement that did, and without the bystanders."""
    if not failure.step:
        return document
    *before, last = steps_of(document)[: failure.step]
    steps = [each for each in before if "expect" not in each]
    if "expect" in last:
        stated = _statement(last["expect"], failure)
    else:
        steps, stated = [*steps, last], {"result": "ongoing"}
    shorter = with_steps(document, [*steps, {"expect": stated | {"others": "any"}}])
    if not still_shows(shorter):
        return document
    for player, zone, entry in list(_unmentioned(shorter)):
        zones = dict(shorter["players"][player])
        zones[zone] = [each for each in zones[zone] if each is not entry]
        players = shorter["players"] | {player: {key: it for key, it in zones.items() if it}}
        if still_shows(shorter | {"players": players}):
            shorter = shorter | {"players": players}
    return shorter


def _statement(expectation: Document, failure: Result) -> Document:
    ending = {"result": expectation["result"]} if expectation.get("result", "ongoing") != "ongoing" else {}
    for key in ("objects", "players"):
        for name, fields in expectation.get(key, {}).items():
            for field, value in fields.items():
                if f"{key}.{name}.{field}" == failure.path:
                    if field in ("has", "lacks") and isinstance(failure.actual, list):
                        value = [each for each in value if (each in failure.actual) == (field == "lacks")]
                    return ending | {key: {name: {field: value}}}
    key = (failure.path or "").partition(".")[0]
    return ending | {key: expectation[key]} if key in expectation else expectation


def _unmentioned(document: Document) -> Iterator[tuple[str, str, Any]]:
    played = repr(steps_of(document))
    for player, zones in document["players"].items():
        for zone in PLAYER_ZONES[:-1]:
            for entry in zones.get(zone, ()):
                if isinstance(entry, str) and not entry[0].isdigit() and entry not in played:
                    yield player, zone, entry
