"""Paying costs (118, 601.2f to 601.2h). All is checked before anything is paid."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from mtg_oracle import vocabulary as v
from mtg_oracle.errors import Illegal
from mtg_oracle.events import performing as events
from mtg_oracle.events import zones
from mtg_oracle.queries import amounts, references, statics
from mtg_oracle.stack import mana_payment
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.objects import Entity, GameObject, Player
from mtg_oracle.vocabulary.mana import ManaCost, parse_cost

# For each kind of cost in objects: where they go, and what that is called.
_MOVES: dict[str, tuple[str, v.EventKind | None]] = {
    "sacrifice": ("graveyard", "sacrifices"),
    "discard": ("graveyard", "discards"),
    "exile": ("exile", None),
    "bounce": ("hand", None),
}
_IN_OBJECTS = (*_MOVES, "tap_others", "reveal")


@dataclass(slots=True)
class TotalCost:
    """A total cost, locked in (601.2f)."""

    context: Context
    payer: Player
    costs: Sequence[v.Cost]
    mana: ManaCost
    sources: Sequence[GameObject] | None = None  # the mana sources, if the payer names them
    reserved: Collection[object] = ()  # what may not be tapped for mana
    objects: dict[str, list[GameObject]] = field(default_factory=dict)
    plan: mana_payment.ManaPlan = field(default_factory=lambda: mana_payment.ManaPlan())

    def total(self, part: str) -> int:
        return sum(amounts.natural(self.context, getattr(cost, part)) for cost in self.costs)


def mana_of(context: Context, costs: Sequence[v.Cost]) -> ManaCost:
    total = ManaCost()
    for cost in costs:
        if cost.mana:
            total += parse_cost(cost.mana) * amounts.natural(context, cost.times)
    return ManaCost(total.generic + total.x * amounts.natural(context, "x"), 0, total.symbols)


def bill(
    context: Context, payer: Player, costs: Sequence[v.Cost], reserved: Collection[object] = ()
) -> TotalCost:
    return TotalCost(context, payer, costs, mana_of(context, costs), reserved=reserved)


def check(bill: TotalCost) -> None:
    """Raises Illegal unless the payer has all that it takes (118.3). Asks nothing."""
    context, payer, source = bill.context, bill.payer, bill.context.source
    for cost in bill.costs:
        if cost.tap or cost.untap:
            check_tap_symbol(source, cost.untap)
        for kind, amount in _counters(context, cost):
            if source.counters.get(kind, 0) + amount < 0 or not source.present:
                raise Illegal(f"it has too few {kind} counters")
            if (
                amount > 0
                and cost.loyalty is None
                and not events.can_get_counters(context.game, source, kind)
            ):
                raise Illegal("it cannot have those counters")
        for part in _IN_OBJECTS:
            if (ref := getattr(cost, part)) and not _is_enough(bill, ref, _offered(bill, part, ref)):
                raise Illegal(f"there is too little to {part.removesuffix('_others')}")
    life = bill.total("life")
    if life and (life > payer.life or statics.ruled(context.game, "cant_lose_life", payer)):  # 119.4, 119.8
        raise Illegal("there is too little life to pay")
    if bill.total("energy") > payer.counters.get("energy", 0) or bill.total("mill") > len(payer.library):
        raise Illegal("there is too little energy, or too few cards to mill")
    _plan_mana(bill)


def check_tap_symbol(source: GameObject, untap: bool = False) -> None:
    """107.5, 107.6, 302.6"""
    if not source.is_permanent or source.tapped != untap:
        raise Illegal("it is untapped" if untap else "it is tapped")
    if is_summoning_sick(source):
        raise Illegal("its controller has not controlled it since their turn began")


def is_summoning_sick(permanent: GameObject) -> bool:
    return permanent.summoning_sick and permanent.is_a("Creature") and not permanent.has("haste")


def _counters(context: Context, cost: v.Cost) -> list[tuple[str, int]]:
    found = [] if cost.loyalty is None else [("loyalty", amounts.value(context, cost.loyalty))]
    for sign, counters in ((-1, cost.remove_counters), (1, cost.put_counters)):
        if counters:
            found.append((counters.counter, sign * amounts.natural(context, counters.amount)))
    return found


def _offered(bill: TotalCost, part: str, ref: v.Ref) -> list[GameObject]:
    """What could pay one part. Nothing pays twice, and a spell is no longer in its hand (601.2a)."""
    context, source = bill.context, bill.context.source
    if isinstance(ref, v.Choose):
        everything = references.options(context, ref, bill.payer)
    else:
        everything = references.follow(context, references.select(context, ref))
    taken = [
        each for kind, used in bill.objects.items() if (kind in _MOVES) == (part in _MOVES) for each in used
    ]
    found = [each for each in everything if isinstance(each, GameObject) and each not in taken]
    if source.zone == "stack":
        found = [each for each in found if each.piece is not source.piece]
    if part in ("sacrifice", "discard", "tap_others"):
        found = [each for each in found if each.controller is bill.payer]
    if part == "sacrifice":
        found = [
            each
            for each in found
            if each.is_permanent and not statics.ruled(context.game, "cant_be_sacrificed", each)
        ]
    if part == "tap_others":
        found = [each for each in found if not each.tapped and not (each is source and _taps_source(bill))]
    return found


def _taps_source(bill: TotalCost) -> bool:
    return any(cost.tap for cost in bill.costs)


def _is_enough(bill: TotalCost, ref: v.Ref, offered: Sequence[GameObject]) -> bool:
    if isinstance(ref, v.Choose):
        strong = [each for each in offered if each.now.power > 0]
        few_will_do = ref.up_to or ref.any_number
        return references.total_power(strong) >= ref.total_power and (
            few_will_do or len(offered) >= amounts.natural(bill.context, ref.count)
        )
    return bool(offered) or isinstance(ref, v.Filter)


def _plan_mana(bill: TotalCost) -> None:
    reserved = [*bill.reserved, *bill.objects.get("tap_others", ())]
    if _taps_source(bill):
        reserved.append(bill.context.source)
    life = bill.payer.life - bill.total("life")
    bill.plan = mana_payment.plan(
        bill.context.game, bill.payer, bill.mana, max(0, life), bill.sources, reserved
    )


def choose_objects(bill: TotalCost) -> None:
    """The payer picks what to give up. Raises Illegal if that leaves too little for the rest."""
    wanted = [(part, ref) for cost in bill.costs for part in _IN_OBJECTS if (ref := getattr(cost, part))]
    for part, ref in sorted(wanted, key=lambda pair: isinstance(pair[1], v.Choose)):
        offered: Sequence[Entity] = _offered(bill, part, ref)
        if not _is_enough(bill, ref, _offered(bill, part, ref)):
            raise Illegal("one object cannot pay two costs")
        if isinstance(ref, v.Choose):
            offered = references.pick_among(bill.context, ref, bill.payer, offered)
        bill.objects.setdefault(part, []).extend(each for each in offered if isinstance(each, GameObject))
    if bill.objects.get("tap_others"):
        _plan_mana(bill)


def pay(bill: TotalCost) -> None:
    """601.2g, 601.2h"""
    context, payer, source, game = bill.context, bill.payer, bill.context.source, bill.context.game
    life, energy, milled = bill.total("life") + bill.plan.life, bill.total("energy"), bill.total("mill")
    mana_payment.carry_out(game, payer, bill.plan)
    first: list[Event] = [events.life_change(payer, -life), events.counters(payer, "energy", -energy)]
    first += (events.about("taps", each) for each in bill.objects.get("tap_others", ()))
    for cost in bill.costs:
        if cost.tap or cost.untap:
            first.append(events.about("taps" if cost.tap else "untaps", source))
        first += (events.counters(source, kind, amount) for kind, amount in _counters(context, cost))
    moves = [zones.move(each, *_MOVES[part]) for part in _MOVES for each in bill.objects.get(part, ())]
    moves += (zones.move(card, "graveyard") for card in payer.library[:milled])
    for batch in (first, moves):
        for event in batch:
            event.rule = "cost"
        events.perform(game, batch)
    if paid := [each for used in bill.objects.values() for each in used]:
        context.paid = paid
        context.followed |= set(paid)  # 400.7j


def can_pay(bill: TotalCost) -> bool:
    try:
        check(bill)
    except Illegal:
        return False
    return True


def offer(context: Context, payer: Player, cost: v.Cost, agreed: bool = False) -> bool:
    """An optional payment during a resolution (118.12). Says whether it was made."""
    due = bill(context, payer, [cost])
    if not can_pay(due) or not (agreed or decisions.may(context.game, payer, context.source)):
        return False
    try:
        choose_objects(due)
    except Illegal:
        return False
    pay(due)
    return True
