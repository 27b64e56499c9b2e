"""Instructions that deal damage, or change a permanent without moving it."""

from collections.abc import Iterable

from mtg_oracle import vocabulary as v
from mtg_oracle.combat import attackers, blockers
from mtg_oracle.events import archenemy, attachment, damage, status
from mtg_oracle.events import performing as events
from mtg_oracle.queries import amounts, references
from mtg_oracle.state import decisions
from mtg_oracle.state import removal_from_combat as removal
from mtg_oracle.state.context import Context, Event, ResolvedEffect
from mtg_oracle.state.instructions import handles, record
from mtg_oracle.state.objects import Entity, Player


def _perform(context: Context, proposed: Iterable[Event], amounts_count: bool = False) -> None:
    done = events.perform(context.game, proposed)
    subjects = list(dict.fromkeys(event.subject for event in done if event.subject))
    record(context, subjects, sum(event.amount for event in done) if amounts_count else None)


def _bearers(context: Context, ref: v.Ref) -> list[Entity]:
    """A permanent that has left gets nothing in its new zone."""
    found = references.follow(context, references.select(context, ref))
    return [each for each in found if isinstance(each, Player) or each.zone == "battlefield"]


@handles(v.DealDamage)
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


@handles(v.Fight)
def fight(context: Context, effect: v.Fight) -> None:
    """Neither deals damage unless both are creatures on the battlefield (701.14b)."""
    sides = [
        [each for each in references.permanents(context, ref) if each.is_a("Creature")]
        for ref in (effect.first, effect.second)
    ]
    if all(sides):
        pair = (sides[0][0], sides[1][0])
        damage.deal(
            context.game, [damage.proposal(one, other, one.now.power) for one, other in (pair, pair[::-1])]
        )


@handles(v.Tap)
@handles(v.Untap)
def tap(context: Context, effect: v.Tap | v.Untap) -> None:
    permanents = references.permanents(context, effect.what)
    _perform(
        context,
        [events.about("taps" if isinstance(effect, v.Tap) else "untaps", each) for each in permanents],
    )
    context.result = permanents


@handles(v.PutCounters)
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


@handles(v.RemoveCounters)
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


@handles(v.HandOverCounters)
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


@handles(v.Proliferate)
def proliferate(context: Context, _: v.Proliferate) -> None:
    game = context.game
    everything: list[Entity] = [*game.battlefield, *game.in_turn_order()]
    bearers = [each for each in everything if each.counters]
    chosen = decisions.pick(game, context.you, context.source, bearers, 0, len(bearers))
    _perform(context, [events.counters(each, kind, 1) for each in chosen for kind in each.counters])


@handles(v.Attach)
def attach(context: Context, effect: v.Attach) -> None:
    attached = references.permanents(context, effect.what)
    if effect.to is None:
        for each in attached:
            each.attached_to = None
        context.game.touch()
        return
    hosts = references.follow(context, references.select(context, effect.to))[:1]
    done = events.perform(
        context.game, [e for each in attached for host in hosts for e in attachment.proposal(each, host)]
    )
    record(context, None, len(done))


@handles(v.SetAttacking)
def set_attacking(context: Context, effect: v.SetAttacking) -> None:
    among = None if effect.defender is None else references.select(context, effect.defender)
    attackers.set_attacking(context.game, references.permanents(context, effect.what), among)


@handles(v.Goad)
def goad(context: Context, effect: v.Goad) -> None:
    game = context.game
    for creature in references.permanents(context, effect.what):
        game.lasting.append(
            ResolvedEffect(context, "your_next_turn", game.tick(), game.turn.number, goaded=creature)
        )
        game.note("goad", permanent=creature, player=context.you)


@handles(v.Reselect)
def reselect(context: Context, effect: v.Reselect) -> None:
    game = context.game
    for creature in references.permanents(context, effect.what):
        if creature in game.combat.attackers:
            defenders = attackers.possible_defenders(game)
            attackers.choose_defender(game, context.you, context.source, creature, defenders)


@handles(v.SetStatus)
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
