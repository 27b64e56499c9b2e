"""Instructions that deal damage, or change a permanent without moving it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.combat import attackers, blockers
from mtg_oracle.events import archenemy, attachment, damage, status
from mtg_oracle.events import performing as events
from mtg_oracle.queries import amounts, references
from mtg_oracle.queries.possibility import enough, enough_objects, enough_permanents, is_known
from mtg_oracle.state import decisions
from mtg_oracle.state import removal_from_combat as removal
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.instructions import handles, record
from mtg_oracle.state.objects import Entity, GameObject, Player


def _perform(context: Context, proposed: Iterable[Event], amounts_count: bool = False) -> None:
    done = events.perform(context.game, proposed)
    subjects = list(dict.fromkeys(event.subject for event in done if event.subject))
    record(context, subjects, sum(event.amount for event in done) if amounts_count else None)


def _is_bearer(entity: Entity) -> bool:
    """A permanent that has left gets nothing in its new zone. A card may wait in exile with counters."""
    return (
        isinstance(entity, Player)
        or entity.zone == "battlefield"
        or entity.zone == "exile"
        and bool(entity.counters)
    )


def _bearers(context: Context, ref: v.Ref) -> list[Entity]:
    return list(filter(_is_bearer, references.follow(context, references.select(context, ref))))


def _can_deal_damage(context: Context, effect: v.DealDamage) -> bool:
    """That it would be prevented is no bar (118.11)."""
    return any(
        is_known(context, part.source) and enough(context, part.to, damage.can_be_dealt_damage)
        for part in (effect, *effect.also)
    )


@handles(v.DealDamage, possible=_can_deal_damage)
def deal_damage(context: Context, effect: v.DealDamage) -> None:
    """A source that has left deals it as last known (608.2h)."""
    proposed = []
    outer = context.each
    for part in (effect, *effect.also):
        sources = references.objects(context, part.source)
        for source in sources:
            context.each = source if len(sources) > 1 or isinstance(part.source, v.Filter) else outer
            for each in filter(damage.can_be_dealt_damage, _bearers(context, part.to)):
                amount = (
                    context.division.get(each, 0)
                    if part.amount == "divided"
                    else amounts.natural(context, part.amount, each)
                )
                proposed.append(blow := damage.proposal(source, each, amount))
                blow.preventable = not effect.unpreventable
                for instead in references.players(context, part.excess_to) if part.excess_to else ():
                    proposed.append(damage.proposal(source, instead, damage.excess(each, [blow])))
                    blow.amount -= proposed[-1].amount
    context.each = outer
    dealt = damage.deal(context.game, proposed)
    record(
        context,
        list(dict.fromkeys(event.other for event in dealt if event.other)),
        sum(e.amount for e in dealt),
    )


def _can_tap(context: Context, effect: v.Tap | v.Untap) -> bool:
    """Only what is untapped can be tapped, and the reverse (701.26)."""
    return enough_permanents(context, effect.what, lambda each: each.tapped == isinstance(effect, v.Untap))


@handles(v.Tap, possible=_can_tap)
@handles(v.Untap, possible=_can_tap)
def tap(context: Context, effect: v.Tap | v.Untap) -> None:
    permanents = references.permanents(context, effect.what)
    _perform(
        context,
        [events.about("taps" if isinstance(effect, v.Tap) else "untaps", each) for each in permanents],
    )
    context.result = permanents


def _can_put_counters(context: Context, effect: v.PutCounters) -> bool:
    return enough(
        context,
        effect.on,
        lambda each: _is_bearer(each) and events.can_get_counters(context.game, each, effect.counter),
    )


@handles(v.PutCounters, possible=_can_put_counters)
def put_counters(context: Context, effect: v.PutCounters) -> None:
    proposed, bearers = [], _bearers(context, effect.on)
    for each in bearers:
        amount = (
            context.division.get(each, 0)
            if effect.amount == "divided"
            else amounts.natural(context, effect.amount, each)
        )
        proposed.append(events.counters(each, effect.counter, amount))
    _perform(context, proposed, amounts_count=True)
    context.result = bearers


def _able_to_pay(context: Context, effect: v.PayCounters, least: int) -> list[GameObject]:
    bearers = references.permanents(context, effect.on)
    if effect.put:
        return [each for each in bearers if events.can_get_counters(context.game, each, effect.counter)]
    return [each for each in bearers if amounts.counters(each, effect.counter) >= least]


def _can_pay_counters(context: Context, effect: v.PayCounters) -> bool:
    count = amounts.natural(context, effect.amount)
    if effect.spread:
        return sum(amounts.counters(it, effect.counter) for it in _able_to_pay(context, effect, 1)) >= count
    return bool(_able_to_pay(context, effect, count))


@handles(v.PayCounters, possible=_can_pay_counters)
def pay_counters(context: Context, effect: v.PayCounters) -> None:
    """Where there is a choice of kind, it is made as one of modes, in alphabetical order."""
    game, you, source = context.game, context.you, context.source
    count = amounts.natural(context, effect.amount)
    for size in [1] * count if effect.spread else [count]:
        for bearer in decisions.pick(game, you, source, _able_to_pay(context, effect, size), 1, 1):
            taken: Counter[str] = Counter()
            for _ in range(size):
                kinds = (
                    sorted(Counter(bearer.counters) - taken) if effect.counter == "any" else [effect.counter]
                )
                (number,) = (
                    decisions.modes(game, you, source, range(1, len(kinds) + 1), 1, 1) if kinds[1:] else (1,)
                )
                taken[kinds[number - 1]] += 1
            paid = [events.counters(bearer, kind, n if effect.put else -n, you) for kind, n in taken.items()]
            events.perform(game, [replace(each, rule="cost") for each in paid])


def _can_remove_counters(context: Context, effect: v.RemoveCounters) -> bool:
    def has_them(bearer: Entity) -> bool:
        needed = 0 if effect.amount == "all" else amounts.natural(context, effect.amount, bearer)
        return _is_bearer(bearer) and amounts.counters(bearer, effect.counter) >= needed

    return enough(context, effect.on, has_them)


@handles(v.RemoveCounters, possible=_can_remove_counters)
def remove_counters(context: Context, effect: v.RemoveCounters) -> None:
    proposed = [
        events.counters(
            each, kind, -(count if effect.amount == "all" else amounts.natural(context, effect.amount, each))
        )
        for each in _bearers(context, effect.on)
        for kind, count in each.counters.items()
        if effect.counter in (kind, "any")
    ]
    _perform(context, proposed, amounts_count=True)


def _can_hand_over_counters(context: Context, effect: v.HandOverCounters) -> bool:
    givers = (references.permanents if effect.move else references.objects)(context, effect.of)
    kinds = {kind for giver in givers for kind in giver.counters}
    return enough_permanents(
        context, effect.to, lambda taker: any(events.can_get_counters(context.game, taker, k) for k in kinds)
    )


@handles(v.HandOverCounters, possible=_can_hand_over_counters)
def hand_over_counters(context: Context, effect: v.HandOverCounters) -> None:
    givers = (references.permanents if effect.move else references.objects)(context, effect.of)
    proposed = []
    for taker in references.permanents(context, effect.to):
        for giver in (each for each in givers if each is not taker):
            for kind, count in giver.counters.items():
                if events.can_get_counters(context.game, taker, kind):
                    proposed.append(events.counters(taker, kind, count))
                    proposed += [events.counters(giver, kind, -count)] if effect.move else []
    _perform(context, proposed)


def _can_attach(context: Context, effect: v.Attach) -> bool:
    """Only to what it could enchant, equip or fortify (701.3a)."""

    def has_a_host(attached: GameObject) -> bool:
        if effect.to is None:
            return attached.attached_to is not None
        return enough(context, effect.to, lambda host: attachment.can_be_attached(attached, host))

    return enough_permanents(context, effect.what, has_a_host)


@handles(v.Attach, possible=_can_attach)
def attach(context: Context, effect: v.Attach) -> None:
    attached = references.permanents(context, effect.what)
    if effect.to is None:

        def come_off() -> None:
            for each in attached:
                each.attached_to = None

        events.perform(context.game, [], come_off)
        return
    hosts = references.follow(context, references.select(context, effect.to))[:1]
    done = events.perform(
        context.game, [e for each in attached for host in hosts for e in attachment.proposal(each, host)]
    )
    record(context, None, len(done))


@handles(
    v.SetAttacking,
    possible=lambda context, effect: enough_permanents(context, effect.what, removal.can_fight),
)
def set_attacking(context: Context, effect: v.SetAttacking) -> None:
    among = None if effect.defender is None else references.select(context, effect.defender)
    attackers.set_attacking(context.game, references.permanents(context, effect.what), among)


def _can_reselect(context: Context, effect: v.Reselect) -> bool:
    return enough_permanents(context, effect.what, lambda each: each in context.game.combat.attackers)


@handles(v.Reselect, possible=_can_reselect)
def reselect(context: Context, effect: v.Reselect) -> None:
    game = context.game
    for creature in references.permanents(context, effect.what):
        if creature in game.combat.attackers:
            defenders = attackers.possible_defenders(game)
            attackers.choose_defender(game, context.you, context.source, creature, defenders)


def _can_set_status(context: Context, effect: v.SetStatus) -> bool:
    match effect.status:
        case "abandoned":
            return enough_objects(context, effect.what)
        case "transformed":
            return enough_permanents(context, effect.what, status.can_transform)
        case "face_down" | "face_up":
            down = effect.status == "face_down"
            return enough_permanents(context, effect.what, lambda each: status.can_turn_over(each, down))
    return enough_permanents(context, effect.what)


@handles(v.SetStatus, possible=_can_set_status)
def set_status(context: Context, effect: v.SetStatus) -> None:
    game = context.game
    permanents = references.permanents(context, effect.what)
    match effect.status:
        case "abandoned":
            for scheme in references.present(context, effect.what):
                archenemy.abandon(game, scheme)
        case "transformed":
            # Not by its own ability, if it has done so since that went on the stack (701.27f).
            since = game.resolving.timestamp if game.resolving else game.clock
            status.transform(
                game,
                [
                    each
                    for each in permanents
                    if each is not context.source or each.state(status.Transformed).at <= since
                ],
            )
        case "face_down" | "face_up":
            status.turn_over(game, permanents, effect.status == "face_down")
        case "phased_out":
            status.phase(game, permanents)
        case "blocked":
            blockers.become_blocked(game, permanents)
        case _:
            for each in permanents:
                if effect.status == "out_of_combat":
                    removal.remove_from_combat(game, each)
                elif effect.status == "undamaged":
                    each.damage = 0
                else:
                    each.designations |= {effect.status}
    game.touch()
    record(context, permanents)
