"""The parts of a cost besides mana (118). A new one is a field of `vocabulary.Cost` and a record here."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from mtg_oracle import vocabulary as v
from mtg_oracle.errors import Illegal
from mtg_oracle.events import performing as events
from mtg_oracle.events import zones
from mtg_oracle.queries import amounts, references, statics
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.objects import Entity, GameObject, Player


class Resource(NamedTuple):
    """Something that paying uses up, so that two costs cannot both count on it (118.3, 118.10)."""

    holder: Entity
    what: Hashable  # "itself", "untapped", "life", a kind of counter, ...
    stock: int = 1


def is_at_hand(needs: Counter[Resource]) -> bool:
    return all(amount <= resource.stock for resource, amount in needs.items())


@dataclass(frozen=True, slots=True, eq=False)
class InObjects:
    """A part that is paid with objects."""

    field: str
    verb: str
    uses_up: Literal["itself", "untapped"] | None
    event: Callable[[GameObject], Event] | None
    usable: Callable[[Player, GameObject], bool] = lambda *_: True

    def candidates(self, context: Context, payer: Player, ref: v.Ref) -> list[GameObject]:
        if isinstance(ref, v.Choose):
            found = references.options(context, ref, payer)
        else:
            found = references.follow(context, references.select(context, ref))
        return [each for each in found if isinstance(each, GameObject) and self.usable(payer, each)]


@dataclass(frozen=True, slots=True, eq=False)
class InNumbers:
    """A part that is paid with some of what a player has."""

    field: str
    lacking: str
    stock: Callable[[Context, Player], int]
    events: Callable[[Player, int], list[Event]]
    last: bool = False  # after all that moves no card out of a library (601.2h)

    def resource(self, context: Context, payer: Player) -> Resource:
        return Resource(payer, self.field, self.stock(context, payer))


def _can_sacrifice(payer: Player, permanent: GameObject) -> bool:
    theirs = permanent.is_permanent and permanent.controller is payer
    return theirs and not statics.ruled(permanent.game, "cant_be_sacrificed", permanent)


def _life_to_pay(context: Context, payer: Player) -> int:
    """No more than they have, and none if they cannot lose life (119.4, 119.8)."""
    return 0 if statics.ruled(context.game, "cant_lose_life", payer) else max(0, payer.life)


TAP = InObjects(
    "tap_others",
    "tap",
    "untapped",
    lambda it: events.about("taps", it),
    lambda payer, it: it.controller is payer and not it.tapped,
)
EXILE = InObjects("exile", "exile", "itself", lambda it: zones.move(it, "exile"))
IN_OBJECTS = (
    InObjects(
        "sacrifice",
        "sacrifice",
        "itself",
        lambda it: zones.move(it, "graveyard", "sacrifices"),
        _can_sacrifice,
    ),
    InObjects(
        "discard",
        "discard",
        "itself",
        lambda it: zones.move(it, "graveyard", "discards"),
        lambda payer, it: it.controller is payer,
    ),
    EXILE,
    InObjects("exile_too", "exile", "itself", EXILE.event),
    InObjects("bounce", "return", "itself", lambda it: zones.move(it, "hand")),
    TAP,
    InObjects("reveal", "reveal", None, None),
)

LIFE = InNumbers("life", "too little life", _life_to_pay, lambda payer, n: [events.life_change(payer, -n)])
IN_NUMBERS = (
    LIFE,
    InNumbers(
        "energy",
        "too little energy",
        lambda _, payer: payer.counters.get("energy", 0),
        lambda payer, n: [events.counters(payer, "energy", -n)],
    ),
    InNumbers(
        "mill",
        "too small a library",
        lambda _, payer: len(payer.library),
        lambda payer, n: [zones.move(card, "graveyard") for card in payer.library[:n]],
        last=True,
    ),
)


@lru_cache(maxsize=4096)
def in_objects(cost: v.Cost) -> tuple[tuple[InObjects, v.Ref], ...]:
    wanted = ((part, ref) for part in IN_OBJECTS if (ref := getattr(cost, part.field)))
    return tuple(
        (part, each) for part, ref in wanted for each in (ref.of if isinstance(ref, v.Together) else (ref,))
    )


def in_numbers(context: Context, costs: Sequence[v.Cost]) -> dict[InNumbers, int]:
    owed: dict[InNumbers, int] = {}
    for cost in costs:
        for part in IN_NUMBERS:
            if amount := getattr(cost, part.field):
                owed[part] = owed.get(part, 0) + amounts.natural(context, amount)
    return owed


# The parts that are paid with the cost's own source.


def counter_changes(context: Context, cost: v.Cost) -> list[tuple[str, int]]:
    found = [] if cost.loyalty is None else [("loyalty", amounts.value(context, cost.loyalty))]
    for sign, counters in ((-1, cost.remove_counters), (1, cost.put_counters)):
        if counters:
            found.append((counters.counter, sign * amounts.natural(context, counters.amount)))
    return found


def check_source(context: Context, cost: v.Cost) -> None:
    source = context.source
    if cost.tap or cost.untap:
        check_tap_symbol(source, cost.untap)
    for kind, amount in counter_changes(context, cost):
        if source.counters.get(kind, 0) + amount < 0 or not source.present:
            raise Illegal(f"it has too few {kind} counters")
        if amount > 0 and cost.loyalty is None and not events.can_get_counters(context.game, source, kind):
            raise Illegal("it cannot have those counters")


def check_tap_symbol(source: GameObject, untap: bool = False) -> None:
    """It must be the other way up, and no creature that is new this turn (107.5, 107.6, 302.6)."""
    if not source.is_permanent or source.tapped != untap:
        raise Illegal("it is untapped" if untap else "it is tapped")
    if untap and statics.cannot_become(source, "untapped"):
        raise Illegal("it cannot untap")
    if is_summoning_sick(source) and not statics.ruled(source.game, "activates_as_if_hasty", source):
        raise Illegal("its controller has not controlled it since their turn began")


def is_summoning_sick(permanent: GameObject) -> bool:
    return permanent.summoning_sick and permanent.is_a("Creature") and not permanent.has("haste")


def source_events(context: Context, cost: v.Cost) -> list[Event]:
    source = context.source
    turning = [events.about("taps" if cost.tap else "untaps", source)] if cost.tap or cost.untap else []
    return turning + [
        events.counters(source, *change, by=context.you) for change in counter_changes(context, cost)
    ]


def resources(context: Context, payer: Player, cost: v.Cost) -> list[tuple[Resource, int]]:
    """What a cost uses up, other than mana and the objects to be picked."""
    source, owed = context.source, in_numbers(context, [cost])
    used = [(part.resource(context, payer), amount) for part, amount in owed.items() if amount]
    if cost.tap or cost.untap:
        used.append((Resource(source, "untapped" if cost.tap else "tapped"), 1))
    for kind, amount in counter_changes(context, cost):
        if amount < 0:
            used.append((Resource(source, ("counters", kind), source.counters.get(kind, 0)), -amount))
    return used
