"""Paying costs (118, 601.2f to 601.2h). All is checked before anything is paid."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.ways_to_pay import PaymentAid
from mtg_oracle.errors import Illegal
from mtg_oracle.events import performing as events
from mtg_oracle.queries import amounts, references, statics
from mtg_oracle.stack import cost_parts, mana_payment, payment_aids
from mtg_oracle.stack.cost_parts import InObjects, Resource
from mtg_oracle.stack.mana_matching import Purpose, loosened
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.instructions import can_follow, follow
from mtg_oracle.state.objects import Entity, GameObject, Player
from mtg_oracle.vocabulary.mana import ManaCost, parse_cost, symbol_choices

Objects = Iterable[tuple[InObjects, Sequence[GameObject]]]
_TAPPING = PaymentAid(fits=v.Filter(any=("Artifact", "Creature")), by="tapping")


@dataclass(slots=True)
class Adjustment:
    """What effects do to the mana of a cost: increases, then reductions, then a least total (601.2f)."""

    more: int = 0
    less: list[ManaCost] = field(default_factory=list)
    less_colored: list[ManaCost] = field(default_factory=list)  # these take off only the symbols they name
    least: int = 0
    less_to: list[tuple[int, int]] = field(default_factory=list)  # generic mana, and the total that must stay

    def apply(self, cost: ManaCost) -> ManaCost:
        cost = ManaCost(cost.generic + self.more, 0, cost.symbols)
        for generic, floor in self.less_to:
            cost = cost.reduced(ManaCost(min(generic, max(0, cost.generic + len(cost.symbols) - floor))))
        for reduction in self.less_colored:
            cost = cost.reduced(reduction, spills=False)
        for reduction in self.less:
            cost = cost.reduced(reduction)
        return ManaCost(max(cost.generic, self.least - len(cost.symbols)), 0, cost.symbols)

    @property
    def tells_colors_apart(self) -> bool:
        return any(each.symbols for each in self.less + self.less_colored)


@dataclass(slots=True)
class PaidWithLife:
    """How many of a spell's Phyrexian symbols were (107.4f)."""

    symbols: int = 0


@dataclass(slots=True)
class TotalCost:
    """All that is to be paid at once (601.2f)."""

    context: Context
    payer: Player
    costs: Sequence[v.Cost]
    mana: ManaCost  # before the adjustment
    purpose: Purpose = Purpose()
    any_mana: str | None = None  # as an effect that lets the spell be cast allows
    adjustment: Adjustment | None = None
    sources: Sequence[GameObject] | None = None  # the mana sources, if the payer names them
    reserved: Collection[GameObject] = ()  # what may not be tapped for mana
    casting: GameObject | None = None  # the card, which will be on the stack and cannot pay (601.2a)
    aids: Sequence[PaymentAid] = ()

    # Settled on the way to paying.
    objects: list[tuple[InObjects, Sequence[GameObject]]] = field(default_factory=list)
    plan: mana_payment.ManaPlan | None = None
    life: int = 0  # for Phyrexian symbols
    may_help: payment_aids.Helpers = field(default_factory=dict)
    helpers: payment_aids.Helpers = field(default_factory=dict)


def mana_of(context: Context, costs: Sequence[v.Cost]) -> ManaCost:
    mana = ManaCost()
    for cost in costs:
        if cost.mana:
            mana += parse_cost(cost.mana) * amounts.natural(context, cost.times)
    return ManaCost(mana.generic + mana.x * amounts.natural(context, "x"), 0, mana.symbols)


@lru_cache(maxsize=4096)
def has_x(cost: v.Cost) -> bool:
    return bool(parse_cost(cost.mana).x) or "x" in v.walk(cost)


def total_of(context: Context, payer: Player, costs: Sequence[v.Cost]) -> TotalCost:
    total = TotalCost(context, payer, costs, mana_of(context, costs))
    if any(cost.tapping_for for cost in costs):
        total.aids = (_TAPPING,)
    return total


def _most_tapped(total: TotalCost) -> int:
    """Only for the generic mana of the part that allows it (701.67b)."""
    return sum(amounts.natural(total.context, cost.tapping_for) for cost in total.costs)


def _as_payer(total: TotalCost) -> Context:
    return replace(total.context, fixed_controller=total.payer)


def needs(context: Context, payer: Player, costs: Sequence[v.Cost], objects: Objects) -> Counter[Resource]:
    """All that is used up besides mana."""
    found: Counter[Resource] = Counter()
    for cost in costs:
        for resource, amount in cost_parts.resources(context, payer, cost):
            found[resource] += amount
    for part, these in objects:
        found.update(Resource(each, part.uses_up) for each in these if part.uses_up)
    return found


def check(total: TotalCost) -> None:
    """Raises Illegal unless the payer has all that it takes (118.3). Asks nothing."""
    _check_parts(total)
    _plan_mana(total)
    if _takes_life(total) and statics.ruled(total.context.game, "cant_pay_life", total.payer):
        raise Illegal("an effect forbids paying life for it")


def _takes_life(total: TotalCost) -> bool:
    """For a spell, or for an ability that is no mana ability."""
    if total.purpose.kind == "other" or "mana" in total.purpose.words:
        return False
    return bool(total.life or cost_parts.in_numbers(total.context, total.costs).get(cost_parts.LIFE))


def _check_parts(total: TotalCost) -> None:
    context = total.context
    for cost in total.costs:
        cost_parts.check_source(context, cost)
        if cost.action and not can_follow(_as_payer(total), [cost.action]):
            raise Illegal("what the cost calls for cannot be done")
        for part, ref in cost_parts.in_objects(cost):
            if not total.objects and not _is_enough(total, ref, _offered(total, part, ref)):
                raise Illegal(f"there is too little to {part.verb}")
    for kind, amount in cost_parts.in_numbers(context, total.costs).items():
        if amount > kind.stock(context, total.payer):
            raise Illegal(f"that player has {kind.lacking}")


def _offered(total: TotalCost, part: InObjects, ref: v.Ref) -> list[GameObject]:
    """What could pay one part. Nothing pays twice in the same way."""
    taken = [each for kind, these in total.objects if kind.uses_up == part.uses_up for each in these]
    if part.uses_up == "untapped" and any(cost.tap for cost in total.costs):
        taken.append(total.context.source)
    candidates = part.candidates(total.context, total.payer, ref)
    return [each for each in candidates if each not in taken and each is not total.casting]


def _is_enough(total: TotalCost, ref: v.Ref, offered: Sequence[GameObject]) -> bool:
    if isinstance(ref, v.Choose):
        powers = (references.total_power([each], total.context.source) for each in offered)
        few_will_do = ref.up_to or ref.any_number
        return (not ref.total_power or sum(max(0, power) for power in powers) >= ref.total_power) and (
            few_will_do or len(offered) >= amounts.natural(total.context, ref.count)
        )
    if isinstance(ref, v.TopOf):
        return len(offered) >= amounts.natural(total.context, ref.count)
    return bool(offered) or isinstance(ref, v.Filter)


def _plan_mana(total: TotalCost) -> None:
    """How each symbol is paid is settled before the cost is adjusted (601.2b, 118.13)."""
    context, payer, adjustment = total.context, total.payer, total.adjustment
    purpose = total.purpose
    if any("X" in cost.mana for cost in total.costs):
        purpose = purpose._replace(words=purpose.words | {"X"})
    choices: dict[mana_payment.Due, tuple[int, payment_aids.Helpers]] = {}
    for mana, life in symbol_choices(total.mana, bool(adjustment and adjustment.tells_colors_apart)):
        mana = _with_colored_x(total, mana, adjustment.apply(mana) if adjustment else mana)
        for helpers in payment_aids.selections(total.may_help, total.sources):
            if helpers and sum(aid is _TAPPING for aid in helpers.values()) > _most_tapped(total):
                continue
            committed = _committed(total, life, helpers)
            if (life or helpers) and not cost_parts.is_at_hand(committed):
                continue
            sources = total.sources and [each for each in total.sources if each not in helpers]
            for left in payment_aids.remainders(mana, helpers):
                left = loosened(left, payer, purpose, context.game, total.any_mana)
                choices[mana_payment.Due(left, purpose, committed, sources)] = life, helpers
    total.plan = mana_payment.plan(context.game, payer, list(choices), total.casting)
    total.life, total.helpers = choices[total.plan.due]


def _with_colored_x(total: TotalCost, stated: ManaCost, due: ManaCost) -> ManaCost:
    """X is generic mana, so a reduction is taken off it before the limit on what pays for it is met."""
    letters = "".join(cost.x_paid_with for cost in total.costs)
    if not letters:
        return due
    x = amounts.natural(total.context, "x") * sum(parse_cost(cost.mana).x for cost in total.costs)
    others = stated.generic - x + (total.adjustment.more if total.adjustment else 0)
    left = min(x, max(0, due.generic - others))
    return ManaCost(due.generic - left, 0, (*due.symbols, *[letters] * left))


def _committed(total: TotalCost, life: int, helpers: payment_aids.Helpers) -> Counter[Resource]:
    """What mana abilities must leave alone, since they come first (601.2g)."""
    wanted = [(part, ref) for cost in total.costs for part, ref in cost_parts.in_objects(cost)]
    objects = total.objects or [(part, [total.context.source]) for part, ref in wanted if ref == "self"]
    if any(isinstance(ref, v.Filter) for _, ref in wanted):  # "all" is whatever is left by then
        whole = {part for part, ref in wanted if isinstance(ref, v.Filter)}
        objects = [(part, these) for part, these in objects if part not in whole]
    costs = [*total.costs, v.Cost(life=life)] if life else total.costs
    committed = needs(total.context, total.payer, costs, [*objects, *payment_aids.as_objects(helpers)])
    for resource in list(committed):
        committed.setdefault(Resource(resource.holder, "itself"), 1)
    for each in total.reserved:
        committed[Resource(each, "untapped")] = 1
    return committed


def choose_objects(total: TotalCost) -> None:
    """The payer picks what to give up for the parts other than mana."""
    wanted = [pair for cost in total.costs for pair in cost_parts.in_objects(cost)]
    for part, ref in sorted(wanted, key=lambda pair: isinstance(pair[1], v.Choose)):
        offered = _offered(total, part, ref)
        if not _is_enough(total, ref, offered):
            raise Illegal("one object cannot pay two costs")
        picked: Sequence[Entity] = offered
        if isinstance(ref, v.Choose):
            picked = references.pick_among(total.context, ref, total.payer, offered)
        total.objects.append((part, [each for each in picked if isinstance(each, GameObject)]))
    if paid := [each for _, these in total.objects for each in these]:
        total.context.paid = paid


def prepare(total: TotalCost) -> None:
    """Makes every choice that paying takes, with nothing changed yet. Raises Illegal."""
    if total.aids:
        total.may_help = payment_aids.able(total.context, total.payer, total.aids, total.casting)
        if total.sources is None:
            total.may_help = payment_aids.ask(total.context, total.payer, total.may_help)
    if total.plan is None:
        check(total)
    if not total.objects:
        choose_objects(total)
        if total.objects:
            _plan_mana(total)
    assert total.plan
    total.plan = mana_payment.choose_objects(total.plan)


def pay(total: TotalCost) -> None:
    """What was prepared: first the mana abilities, then all the rest (601.2g, 601.2h)."""
    context, payer, game = total.context, total.payer, total.context.game
    costs = [*total.costs, v.Cost(life=total.life)] if total.life else total.costs
    owed = cost_parts.in_numbers(context, costs)
    if total.life and total.casting:
        context.source.state(PaidWithLife).symbols = total.life // 2
    if (
        total.plan
        and (spent := mana_payment.carry_out(game, payer, total.plan))
        and total.purpose.kind != "other"
    ):
        context.mana_spent = spent
    for cost in costs:
        if cost.action:
            follow(_as_payer(total), [cost.action])
        if cost.tapping_for:  # however it was paid (701.67c)
            events.announce(game, [Event(v.KeywordEvent("waterbends"), player=payer)])
    objects = total.objects
    if total.helpers:
        objects, context.helpers = objects + payment_aids.as_objects(total.helpers), list(total.helpers)
    first: list[Event] = []
    moves: list[Event] = []
    for part, these in objects:
        (moves if part.uses_up == "itself" else first).extend(map(part.event, these) if part.event else ())
    for kind, amount in owed.items():
        (moves if kind.last else first).extend(kind.events(payer, amount))
    for cost in costs:
        first += cost_parts.source_events(context, cost)
    for batch in filter(None, (first, moves)):
        for event in batch:
            event.rule = "cost"
        events.perform(game, batch)
    for _, these in objects:
        context.followed |= set(these)  # 400.7j


def can_pay(total: TotalCost) -> bool:
    if _TAPPING in total.aids and not total.may_help:
        able = payment_aids.able(total.context, total.payer, [_TAPPING], total.casting)
        tapped = sorted(able, key=payment_aids.makes_mana)[: _most_tapped(total)]
        trials = (dict.fromkeys(tapped[:count], _TAPPING) for count in range(len(tapped), 0, -1))
        if any(can_pay(replace(total, may_help=each)) for each in trials):
            return True
    try:
        check(total)
    except Illegal:
        return False
    return True


def settle(total: TotalCost) -> None:
    """Pays a cost that has nothing to wait for. Raises Illegal, with nothing changed."""
    prepare(total)
    pay(total)


def offer(context: Context, payer: Player, cost: v.Cost, agreed: bool = False) -> bool:
    """An optional payment during a resolution (118.12). Says whether it was made."""
    total = total_of(context, payer, [cost])
    if not can_pay(total) or not (agreed or decisions.may(context.game, payer, context.source)):
        return False
    try:
        prepare(total)
    except Illegal:
        return False
    pay(total)
    return True
