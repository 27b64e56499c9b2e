"""The oracle's game of a case, with the rule behind each thing that it does."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cases.board import name_key
from mtg_conformance.causes.facts import GAME, Key
from mtg_conformance.protocol import Action, Ask, Observation, Position, Refused
from mtg_oracle import vocabulary as v
from mtg_oracle.layers import system
from mtg_oracle.state.cache import LayerStep
from mtg_oracle.state.context import Event
from mtg_oracle.state.game import Game, Note
from mtg_oracle.state.objects import Entity, GameObject

_FIELDS_OF_EVENT = {
    "moves": ("zone",),
    "taps": ("tapped",),
    "untaps": ("tapped",),
    "counters_put": ("counters", "poison"),
    "counters_removed": ("counters", "poison"),
    "attaches": ("attached_to",),
    "phases_out": ("phased_out",),
    "phases_in": ("phased_out",),
}
_FIELDS_OF_STATE_BASED_ACTIONS = ("zone", "attached_to", "counters", "protector", "lost", "speed")
_FIELDS_OF_NOTE = {
    "regeneration": ("zone", "tapped", "damage"),
    "indestructible": ("zone",),
    "removed-from-combat": ("attacking", "blocking"),
    "enters-replacement": ("zone", "tapped", "counters", "controller", "pt", "types"),
    "not-triggered": ("trigger",),
    "turned-over": ("face_up", "pt"),
}


@dataclass(frozen=True)
class Moment:
    """One application of a rule."""

    rule: str  # its name in the oracle's trace
    keys: frozenset[Key]  # the facts that it settles
    card: str | None = None  # whose text was being followed
    round: int = 0  # of a state-based action, from 1


@dataclass
class Call:
    moments: list[Moment] = field(default_factory=list)
    layers: list[LayerStep] = field(default_factory=list)  # as they stand afterwards
    blocker_left: bool = False  # this combat, by the end of the call
    shape: str = ""  # the kinds of instruction in what is then on top of the stack

    def has(self, *rules: str) -> bool:
        return any(each.rule in rules for each in self.moments)


class TracingOracle(OracleAdapter):
    calls: list[Call]

    def place(self, position: Position) -> Observation:
        self.calls, self._round, self.listener = [], 0, self._hear
        return super().place(position)

    def act(self, action: Action, ask: Ask) -> Observation | Refused:
        self.calls.append(call := Call())
        self._round = 0
        reply = super().act(action, ask)
        self.game.refresh()
        self.game.cache.layer_steps = call.layers
        system.derive(self.game)
        self.game.cache.layer_steps = None
        combat = self.game.combat
        blocks = (
            each
            for each in self.game.turn.history
            if each.kind == "blocks" and each.other in combat.attackers
        )
        call.blocker_left = any(each.subject not in combat.blockers for each in blocks)
        call.shape = _shape(self.game.stack[-1]) if self.game.stack else ""
        return reply

    def _hear(self, game: Game, note: Note) -> None:
        self._round += note.rule == "state-based-actions"
        self.calls[-1].moments += _moments(game, note, self._round)


def _moments(game: Game, note: Note, round: int) -> Iterator[Moment]:
    facts, rule = note.facts, note.rule
    if rule == "events":
        for event in facts["events"]:
            yield from _of_event(game, event)
    elif rule == "state-based-actions":
        for each in facts["actions"]:
            yield Moment(each.name, _keys(each.subject, *_FIELDS_OF_STATE_BASED_ACTIONS), round=round)
    elif rule in ("replacement", "prevention"):
        yield Moment(rule, _keys_of(facts["event"]), _card_of(facts["by"].context.source))
    elif rule in ("trigger", "trigger-removed"):
        source = facts["trigger"].context.source
        yield Moment(rule, _keys(source, "trigger"), _card_of(source))
    else:
        source = facts["by"].context.source if "by" in facts else facts.get("entry")
        keys = _keys(facts.get("permanent"), *_FIELDS_OF_NOTE.get(rule, ()))
        yield Moment(rule, keys, _card_of(source) or _card_of(game.resolving))


def _of_event(game: Game, event: Event) -> Iterator[Moment]:
    if event.kind == "damage" and isinstance(event.subject, GameObject) and event.subject.gone:
        yield Moment("independent-of-source", _keys_of(event) | _keys(event.subject.controller, "life"))
    if event.kind == "moves" and event.destination == "battlefield":
        yield Moment(
            "enters-replacement", _keys(event.arrival, "tapped", "counters"), _card_of(event.arrival)
        )
    yield Moment(_rule_of(game, event), _keys_of(event), _card_of(game.resolving))


def subject_of(entity: Entity) -> str:
    """As `facts.subject_of` has it."""
    made = isinstance(entity, GameObject) and entity.id.startswith("t-")
    return name_key(entity.derived.name) if made and isinstance(entity, GameObject) else entity.id


def _shape(entry: GameObject) -> str:
    held = (each.ability for each in entry.now.abilities.held if isinstance(each.ability, v.Spell))
    instructions = entry.instructions or next(held, None)
    terms = v.walk(instructions.effects) if instructions else ()
    return " ".join(sorted({type(each).__name__ for each in terms if isinstance(each, v.Effect | v.Ability)}))


def _card_of(source: Any) -> str | None:
    """The card whose text a permanent, a spell or an ability has."""
    if source is None:
        return None
    return (source.context.source if source.kind == "ability" else source).copiable.name or None


def _keys(entity: Entity | None, *fields: str) -> frozenset[Key]:
    if entity is None:
        return frozenset()
    keys = {Key(subject_of(entity), each) for each in fields}
    if "zone" in fields and isinstance(entity, GameObject) and entity.piece.nature == "token":
        keys.add(Key(GAME, "tokens"))
    if "lost" in fields and not isinstance(entity, GameObject):
        keys.add(Key(GAME, "result"))
    return frozenset(keys)


def _keys_of(event: Event) -> frozenset[Key]:
    if event.kind == "damage":
        return _keys(event.other, "damage", "life", "counters", "poison", "zone")
    if event.kind in ("gains_life", "loses_life"):
        return _keys(event.player, "life")
    if event.kind == "loses_game":
        return _keys(event.player, "lost")
    return _keys(event.subject, *_FIELDS_OF_EVENT.get(event.kind, ()))


def _rule_of(game: Game, event: Event) -> str:
    if event.cause == "draws" and not game.resolving:
        return "turn-draw"
    return event.rule or ("combat-damage" if event.combat else "effect" if game.resolving else "cost")
