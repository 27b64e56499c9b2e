"""What is known while one ability is read: its targets, and what its pronouns can stand for."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import msgspec

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse

T = TypeVar("T")
PLAYER_NOUNS = frozenset({"player", "opponent"})


class Unread(Exception):
    """This parse has no meaning that is sure. Another parse of the same words may have one."""


def need(holds: object) -> None:
    if not holds:
        raise Unread


def sure(value: T | None) -> T:
    if value is None:
        raise Unread
    return value


def shape(tree: Parse) -> tuple[Any, ...]:
    """A tree as its name and its parts, for `match`."""
    return (tree.data, *tree.children)


def wording(tree: Parse | None) -> str:
    """The words of a rule that keeps them."""
    return " ".join(map(str, tree.children)) if tree else ""


def uses(value: object, *words: object) -> bool:
    return any(term in words for term in v.walk(tuple(value) if isinstance(value, list) else value))


def holds_any(value: object, *kinds: type) -> bool:
    return any(isinstance(term, kinds) for term in v.walk(tuple(value) if isinstance(value, list) else value))


def substitute(value: T, words: Mapping[str, object]) -> T:
    """Put terms in place of words, but not within the abilities that something is given."""
    result: Any = value
    if isinstance(value, str):
        result = words.get(value, value)
    elif isinstance(value, tuple | list):
        result = type(value)(substitute(part, words) for part in value)
    elif isinstance(value, v.Record) and not isinstance(value, v.Grant | v.Face | v.GetEmblem):
        parts = zip(value.__struct_fields__, msgspec.structs.astuple(value), strict=True)
        fields = {name: substitute(part, words) for name, part in parts if part}
        result = msgspec.structs.replace(value, **fields)
    typed: T = result
    return typed


class Changing(v.Record, frozen=True):
    """A change of characteristics, before it is known to be a static ability or a lasting effect."""

    what: v.Ref
    changes: tuple[v.Change, ...]
    lasts: v.Duration | None = None
    static: bool = True  # it is worded as a static ability may be
    endless: bool = False  # it is worded as an effect with no end may be (611.2a)
    condition: v.Condition | None = None


class Ruling(v.Record, frozen=True):
    """The same for a rule, a replacement or a prevention."""

    ability: v.Rule | v.Permit | v.Replace | v.Prevent | v.Enters | v.TurnsFaceUp
    lasts: v.Duration | None = None


Item = v.Effect | Changing | Ruling


@dataclass(frozen=True)
class Thing:
    """What a noun phrase names."""

    ref: v.Ref
    nouns: frozenset[str] = frozenset()
    plural: bool = False
    each: bool = False  # many, spoken of one at a time
    apiece: bool = False  # plural, but one to each of those who act: "each player reveals a card"
    indefinite: bool = False  # "an opponent", "a creature": whichever fits
    zone: str = "battlefield"
    done: str = ""  # what was done to it, such as "sacrificed"
    by_noun: bool = False  # "that creature" can mean it, but "it" cannot
    pronoun: bool = False  # it was called "they", so its verbs are bare
    lost: bool = False  # a pronoun that means it cannot be followed
    pool: v.Ref | None = None  # all that it was chosen from

    @property
    def is_player(self) -> bool:
        return bool(self.nouns) and self.nouns <= PLAYER_NOUNS

    @property
    def is_object(self) -> bool:
        return not self.nouns & PLAYER_NOUNS

    @property
    def many(self) -> bool:
        return self.plural or self.each

    @property
    def is_stable(self) -> bool:
        """Whether its reference finds the same things when it is used again."""
        return not holds_any(self.ref, v.Filter, v.Choose, v.TopOf)


YOU = Thing("you", frozenset({"player"}))


@dataclass(frozen=True)
class Fork:
    """What was in mind at a point where the instructions may go two ways."""

    mentions: tuple[tuple[int, Thing], ...] = ()
    held_back: bool = False


@dataclass(frozen=True)
class Previous:
    """The sentence before."""

    kind: str = ""
    start: int = 0  # of its effects
    first_mention: int = 0
    first_slot: int = 0
    fork: Fork = Fork()  # at its start


@dataclass
class Reading:
    face: v.Face
    read_quoted: Callable[[str, v.Face], tuple[v.Ability, ...]]
    quoted: bool = False  # the card's name then means another object than "this creature" does
    static: bool = False
    zone: v.Zone = "battlefield"  # where the ability works (113.6)
    slots: list[v.Slot] = field(default_factory=list)
    effects: list[v.Effect] = field(default_factory=list)
    mentions: list[tuple[int, Thing]] = field(default_factory=list)  # with the clause of each
    followed: list[int] = field(default_factory=list)  # the mentions that this sentence's pronouns meant
    clause: int = 0
    subject: Thing | None = None
    actor: Thing = YOU
    paid: frozenset[str] = frozenset()  # what the cost did to objects, such as "sacrificed"
    event_amount: v.Amount | None = None
    last: v.Effect | None = None  # the instruction before this one
    last_blow: v.DealDamage | None = None
    line_before: Previous = Previous()
    before_branch: Fork | None = None  # the last "if"
    before_option: Fork | None = None  # the last "may"
    closed: bool = False  # a further sentence could be part of a replacement, or not
    x_is_spent: bool = False
    before_x: tuple[Thing, ...] | None = None  # what was in mind where this sentence first used X
    event_is_x: bool = False  # X is the trigger event's amount
    line: str = ""  # all of the text being read
    held_back: bool = False  # some of what is remembered was singled out, and is not among "the rest"
    counting: bool = False  # within an amount, which is worked out for each player or object apart
    asides: tuple[Thing, ...] = ()  # objects named in passing, which "it" means if nothing else is in mind
    difference: v.Amount | None = None  # between the two sides of the last condition
    measured: v.Amount | None = None  # what the last condition wanted enough of
    rounds_up: bool | None = None  # if a sentence of its own says how each half is rounded
    once_per_turn: bool = False  # the sentence began by saying so
    skipping: bool = False  # within what replaces a draw, a step or a turn
    counters_paid: bool = False  # the cost removes X counters
    least_x: int = 0
    within_prevention: bool = False  # of what is done with the damage prevented
    choices_first: tuple[v.Effect, ...] = ()  # as for "creatures of the color of your choice"
    so_far: tuple[Item, ...] = ()  # every instruction read, even in this sentence
    resorts: list[None] = field(default_factory=list)  # shared with the copies made for one parse

    def as_last_resort(self) -> None:
        """This parse gives way to any that has a meaning with fewer calls of this."""
        self.resorts.append(None)

    def copy(self) -> Reading:
        return replace(
            self,
            slots=[*self.slots],
            effects=[*self.effects],
            mentions=[*self.mentions],
            followed=[*self.followed],
        )

    def adopt(self, other: Reading) -> None:
        vars(self).update(vars(other))

    @property
    def is_spell(self) -> bool:
        return "Instant" in self.face.type or "Sorcery" in self.face.type

    @property
    def itself(self) -> Thing:
        return Thing("self", frozenset(self.face.type.split()), zone="stack" if self.is_spell else self.zone)

    def mention(self, thing: Thing) -> Thing:
        if thing.ref != "you":
            self.mentions.append((self.clause, thing))
        return thing

    def revise(self, test: Callable[[Thing], bool], **changes: Any) -> None:
        self.mentions = [(n, replace(it, **changes) if test(it) else it) for n, it in self.mentions]

    def target(self, slot: v.Slot) -> v.Target:
        self.slots.append(slot)
        return v.Target(len(self.slots))

    def remember(self, thing: Thing, source: v.Ref = "result") -> v.Remember:
        """There is one memory, so what was in it is lost."""
        self.revise(lambda it: uses(it.ref, "remembered"), lost=True)
        self.mention(replace(thing, ref="remembered", plural=thing.many, each=False, lost=False))
        self.held_back = False
        return v.Remember(source)

    def pick(self, thing: Thing, source: v.Ref = "result") -> v.Remember:
        """Keep in mind a part of what is remembered, beside the whole."""
        self.revise(lambda it: holds_any(it.ref, v.Picked), lost=True)
        self.clause += 1
        self.mention(replace(thing, ref=v.Picked(), plural=thing.many, each=False, lost=False))
        return v.Remember(source, part=True)

    def acted_on(self, thing: Thing, effects: Sequence[Item], **changes: Any) -> list[Item]:
        """An instruction, and what lets later ones find its object again."""
        if thing.is_stable or self.static:
            self.revise(lambda it: it.ref == thing.ref, **changes)
            return [*effects]
        self.mentions = [(n, it) for n, it in self.mentions if it.ref != thing.ref]
        if uses(thing.ref, "remembered"):  # some of several, and "the rest" may be wanted yet
            is_rest = isinstance(thing.ref, v.Filter) and not (
                thing.ref.all or thing.ref.any or thing.ref.none
            )
            if is_rest and any(it.ref == v.Picked() and not it.lost for _, it in self.mentions):
                self.mention(replace(thing, lost=True, **changes))  # "that card" is still the one picked
                return [*effects]
            self.held_back |= changes.get("zone", thing.zone) == thing.zone
            return [*effects, self.pick(replace(thing, pool=None, **changes))]
        return [*effects, self.remember(replace(thing, **changes))]
