"""What the rules do in a case on the oracle, in a form that holds no card's name or size."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.adapters.oracle.questions import entities
from mtg_conformance.cases import Case
from mtg_conformance.judging import judge
from mtg_conformance.playing import play
from mtg_conformance.protocol import Action, Ask, Card, Description, Observation, Position, Refused
from mtg_conformance.substituting.shapes import sign
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import Characteristics
from mtg_oracle.cards.keyword_index import keyword_named
from mtg_oracle.layers import system
from mtg_oracle.queries.references import targets_of
from mtg_oracle.state.cache import LayerStep
from mtg_oracle.state.context import ActiveAbility, Event, ResolvedEffect, Trigger
from mtg_oracle.state.decisions import Decision
from mtg_oracle.state.game import Game, Note
from mtg_oracle.state.objects import GameObject, Player
from mtg_oracle.vocabulary.words import MANA_OF_LAND

Line = tuple[str, object]

# What a substitute may do on the side: draw a card, give a small bonus, or choose not to attack.
_RIDERS = ("draws", "layer", "continuous-effect", "duration-ends", "no-declaration")
_OF_ANY_AMOUNT = ("damage", "gains_life", "loses_life", "prevents")
_OF_PAYING = ("taps", "untaps", "tapped_for_mana")


class Attempt(NamedTuple):
    """An action that may have a cost."""

    action: Action
    card: str  # the name of the card that it is taken with
    price: v.Activated | str | None  # the ability, or the name of the face that is cast, if that is plain
    refusal: str | None


@dataclass
class Trace:
    lines: list[Line] = field(default_factory=list)
    margins: list[object] = field(default_factory=list)
    games: list[list[Attempt]] = field(default_factory=list)  # a `legal` step has a game of its own
    refusals: int = 0
    passed: bool = False

    @property
    def attempts(self) -> list[Attempt]:
        return [attempt for game in self.games for attempt in game]

    def is_repeated_by(self, other: "Trace") -> bool:
        """Whether the other passes by the same work in the same order, with nothing more but riders."""
        done = 0
        for line in other.lines:
            if done < len(self.lines) and line == self.lines[done]:
                done += 1
            elif line[0] not in _RIDERS:
                return False
        return other.passed and done == len(self.lines) and all(it in other.margins for it in self.margins)


class Tracer(OracleAdapter):
    _description: Description | None = None

    def trace(self, case: Case, edition: str, without: Mapping[str, Collection[v.Ability]] = {}) -> Trace:
        """The cards named in `without` are played without those abilities."""
        self._description = self._description or self.describe()
        self._trace, self._without = Trace(), without
        self._scribe: _Scribe | None = None
        self._trace.passed = judge(case, play(case, self, edition, self._description)).passed
        self._end_game()
        return self._trace

    def place(self, position: Position) -> Observation:
        self._end_game()
        self._trace.games.append([])
        self.listener = self._scribe = _Scribe(position, self._trace)
        return super().place(position)

    def act(self, action: Action, ask: Ask) -> Observation | Refused:
        subject = entities(self.game).get(action["object"]) if "object" in action else None
        price = _price(action, subject) if isinstance(subject, GameObject) else None
        outcome = super().act(action, ask)
        refusal = outcome.reason if isinstance(outcome, Refused) else None
        if refusal is not None:
            self._trace.lines.append(("refused", refusal))
            self._trace.refusals += 1
        if isinstance(subject, GameObject) and action["kind"] != "play":
            name = subject.piece.card.name if subject.piece.card else ""
            self._trace.games[-1].append(Attempt(action, name, price, refusal))
        return outcome

    def _end_game(self) -> None:
        if self._scribe:
            self._trace.margins += self._scribe.margins()

    def _card(self, card: Card) -> v.Card:
        read = super()._card(card)
        if not (gone := self._without.get(read.name)):
            return read
        return v.changed(read, faces=tuple(_stripped(face, gone) for face in read.faces))


def _stripped(face: v.Face, gone: Collection[v.Ability]) -> v.Face:
    keywords = tuple(each for each in face.keywords if keyword_named(each) not in gone)
    return v.changed(face, keywords=keywords, abilities=tuple(it for it in face.abilities if it not in gone))


def _price(action: Action, subject: GameObject) -> v.Activated | str | None:
    if action["kind"] == "activate":
        number = action.get("ability", 1)
        held = subject.now.abilities.activated[number - 1 : number] or subject.base.abilities.activated
        return held[0].ability if held and isinstance(held[0].ability, v.Activated) else None
    plain = action["kind"] == "cast" and action.keys().isdisjoint(("costs", "x", "half"))
    return subject.base.name if plain else None


class _Scribe:
    """Listens to one game. Basic lands are not told apart, and their paying is left out."""

    def __init__(self, position: Position, trace: Trace) -> None:
        self._trace = trace
        self._lands = {
            each["id"]
            for each in position["objects"]
            if each["zone"] == "battlefield" and each["card"]["name"] in MANA_OF_LAND
        }
        others = (each["id"] for each in position["objects"] if each["id"] not in self._lands)
        self._numbers = {id: number for number, id in enumerate(others)}
        self._layers: list[Line] = []
        self._version = -1
        self._waiting: set[ResolvedEffect] = set()
        self._toughness: dict[object, list[int]] = defaultdict(list)
        self._threats: dict[object, list[int]] = defaultdict(list)  # damage that it was or could be dealt
        self._dealt: dict[object, list[int]] = defaultdict(list)
        for each in position["objects"]:
            if each["damage"]:
                self._dealt[self._numbers.get(each["id"])].append(each["damage"])

    def __call__(self, game: Game, note: Note) -> None:
        facts = note.facts
        if note.rule in ("priority", "state-based-actions"):
            self._note_layers(game)
            self._note_waiting_effects(game)
        elif note.rule == "events":
            facts = {"events": [each for each in facts["events"] if not self._is_paying(game, each)]}
            if not facts["events"]:
                return
        elif note.rule == "damage-assigned":
            facts = {"assigned": [(source, to, sign(amount)) for source, to, amount in facts["assigned"]]}
        elif self._is_mana(game, note):
            return
        self._trace.refusals += note.rule == "illegal-choice"
        self._note_threats(game, note)
        self._trace.lines.append((_heading(note), self._plain(facts)))

    def margins(self) -> Iterator[tuple[object, list[bool]]]:
        """For each creature, which blows would be lethal: a wrong engine must have as much to get wrong."""
        for creature, seen in self._toughness.items():
            dealt = self._dealt[creature]
            blows = (*self._threats[creature], *dealt, sum(dealt))
            yield creature, [blow >= each for blow in blows for each in (seen[0], min(seen), max(seen))]

    def _is_mana(self, game: Game, note: Note) -> bool:
        if note.rule == "mana-ability":
            return note.facts["source"].id in self._lands
        return note.rule == "mana-added" and not game.resolving

    def _is_paying(self, game: Game, event: Event) -> bool:
        with_land = event.subject is not None and event.subject.id in self._lands
        return with_land and event.kind in _OF_PAYING and not game.resolving

    def _note_threats(self, game: Game, note: Note) -> None:
        if note.rule == "stacked":
            entry = note.facts["entry"]
            abilities = entry.instructions or tuple(each.ability for each in entry.derived.abilities.held)
            amounts = [term.amount for term in v.walk(abilities) if isinstance(term, v.DealDamage)]
            for target in targets_of(entry):
                self._threats[self._plain(target)] += (it for it in amounts if isinstance(it, int))
        elif note.rule == "step":
            for blocker, attackers in game.combat.blockers.items():
                for attacker in attackers:
                    self._threats[self._plain(blocker)].append(attacker.derived.power)
                    self._threats[self._plain(attacker)].append(blocker.derived.power)
        for event in note.facts.get("events") or filter(None, [note.facts.get("event")]):
            if event.kind == "damage":
                self._dealt[self._plain(event.other)].append(event.amount)

    def _note_waiting_effects(self, game: Game) -> None:
        """A shield, a rule or a delayed trigger that is never used must be there all the same."""
        for each in game.lasting:
            if each.ability is not None and each not in self._waiting:
                self._waiting.add(each)
                self._trace.lines.append(("waits", (type(each.ability), self._plain(each.context.source))))

    def _note_layers(self, game: Game) -> None:
        """Which effect changes what about which object, in the order in which they apply (613)."""
        game.refresh()
        if game.cache.version == self._version:
            return
        steps: list[LayerStep] = []
        game.cache.layer_steps = steps
        system.derive(game)
        game.cache.layer_steps, self._version = None, game.cache.version
        so_far: dict[GameObject, Characteristics] = {}
        layers: list[Line] = []
        for step in steps:
            change = _change(so_far.get(step.affected, step.affected.base), step.result)
            between = self._plain([step.source, step.affected])
            layers.append(("layer", (step.layer, step.marker, between, change)))
            so_far[step.affected] = step.result
        if layers != self._layers:
            self._layers = layers
            self._trace.lines += layers
        for each in game.battlefield:
            if "Creature" in each.derived.types:
                self._toughness[self._plain(each)] += (each.base.toughness, each.derived.toughness)

    def _plain(self, fact: Any) -> object:
        match fact:
            case None | str() | int():
                return fact
            case Player():
                return fact.id
            case GameObject():
                if fact.id in self._lands:
                    return "land", fact.owner.id
                return self._numbers.setdefault(fact.id, len(self._numbers))
            case Mapping():
                return self._plain(list(fact.items()))
            case list() | tuple():
                return tuple(map(self._plain, fact))
        return self._plain(_essentials(fact))


def _heading(note: Note) -> str:
    if note.rule == "events" and all("draws" in (it.kind, it.cause) for it in note.facts["events"]):
        return "draws"
    if note.rule == "choice" and note.facts["decision"].kind in ("attack", "block"):
        return note.rule if note.facts["answer"] else "no-declaration"
    return note.rule


def _essentials(fact: Any) -> object:
    match fact:
        case Event():
            amount = sign(fact.amount) if fact.kind in _OF_ANY_AMOUNT else fact.amount
            parts = (fact.subject, fact.other, fact.player, fact.origin, fact.destination)
            return fact.kind, *parts, amount, fact.cause, fact.step, fact.counter, fact.combat, fact.rule
        case Decision():
            return fact.kind, fact.by, fact.source, fact.default is None
        case ResolvedEffect():
            return fact.context.source, list(fact.changes or ())
        case Trigger() | ActiveAbility():
            return fact.context.source
    # A state-based action has both; of anything else, the kind is enough.
    return type(fact).__name__, getattr(fact, "name", None), getattr(fact, "subject", None)


def _change(before: Characteristics, after: Characteristics) -> tuple[int, ...]:
    return (
        sign(after.power - before.power),
        sign(after.toughness - before.toughness),
        after.types != before.types,
        after.colors != before.colors,
        bool(after.abilities.keywords - before.abilities.keywords),
    )
