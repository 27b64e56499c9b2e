"""Replacement and prevention effects (614, 615, 616)."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace

from mtg_oracle import vocabulary as v
from mtg_oracle.events import damage, entering, zones
from mtg_oracle.events import performing as events
from mtg_oracle.layers import system
from mtg_oracle.queries import amounts, keyword_hooks, patterns, references, statics
from mtg_oracle.state import decisions, instructions
from mtg_oracle.state import removal_from_combat as removal
from mtg_oracle.state.context import ActiveAbility, Context, Event
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject, Player, controller_of

Sequel = Callable[[], object]  # what a replacement does besides changing its event


@dataclass(slots=True)
class Replacing:
    """The replacement effects now being carried out."""

    keys: list[Hashable] = field(default_factory=list)


def replace_all(game: Game, proposed: Sequence[Event]) -> tuple[list[Event], list[Sequel]]:
    """Each event as it will really happen, judged by the game as it is before any of them (614.4)."""
    final: list[Event] = []
    sequels: list[Sequel] = []
    movers = [event.subject for event in proposed if event.kind == "moves"]
    for event in _in_choosing_order(game, proposed):
        for each in replace_one(game, event, sequels):
            final += entering.prepare(game, each, movers) if each.destination == "battlefield" else [each]
    return final, sequels


def _in_choosing_order(game: Game, proposed: Sequence[Event]) -> Sequence[Event]:
    """Players choose in turn order (616.1), and say which damage too small a shield prevents (615.7)."""
    if len(proposed) < 2 or not any(statics.index(game).replacements.values()):
        return proposed
    order = game.in_turn_order()
    queue = sorted(
        proposed, key=lambda event: order.index(player) if (player := _chooser(event)) in order else 0
    )
    for shield in statics.index(game).replacements.get("damage", ()):
        if shield.lasting and (shield.lasting.shield is not None or shield.lasting.once):
            covered = [event for event in queue if event.kind == "damage" and applies(shield, event)]
            left = shield.lasting.shield or 1
            while len(covered) > 1 and 0 < left < sum(event.amount for event in covered):
                first = decisions.pick_by_source(
                    game, _chooser(covered[0]), covered, lambda e: e.subject or _chooser(e), same=False
                )
                queue.remove(first)
                covered.remove(first)
                queue.insert(min(map(queue.index, covered)), first)
                left -= first.amount
    return queue


def _chooser(event: Event) -> Player:
    assert event.player
    return event.player


def replace_one(
    game: Game, event: Event, sequels: list[Sequel], own: Sequence[ActiveAbility] = ()
) -> list[Event]:
    """Apply one effect at a time, each at most once, until none is left (614.5, 616.1f).

    `own` are those of a permanent that is still entering."""
    by_event = statics.index(game).replacements
    if event.agent is None and game.resolving and event.rule is None:
        event.agent = game.resolving.controller
    elif event.agent is None and event.kind == "counters_put":
        event.agent = event.player
    # What replaces a destruction as such comes before what replaces the move within it (616.1g).
    for kind in (event.cause, event.kind):
        effects = (*by_event.get(kind, ()), *(own if kind == event.kind else ())) if kind else ()
        found = [each for each in effects if applies(each, event)]
        if found:
            chosen = choose_first(game, _chooser(event), found)
            event.applied |= {chosen.key}
            game.note(
                "prevention" if isinstance(chosen.ability, v.Prevent) else "replacement",
                by=chosen,
                event=event,
            )
            return [
                done
                for each in _apply(game, chosen, event, sequels)
                for done in replace_one(game, each, sequels, own)
            ]
    if (instead := _by_the_rules(game, event)) is not None:
        return replace_one(game, instead, sequels)
    return [event]


def choose_first(game: Game, player: Player, found: Sequence[ActiveAbility]) -> ActiveAbility:
    """The affected player chooses which effect applies first (616.1e)."""
    if len(found) == 1:
        return found[0]
    same = _order_is_no_matter(found)
    return decisions.pick_by_source(game, player, found, lambda each: each.context.source, same)


def _order_is_no_matter(found: Sequence[ActiveAbility]) -> bool:
    abilities = [each.ability for each in found]
    if all(map(is_regeneration, found)):
        return True
    plain = all(
        isinstance(ability, v.Replace | v.Prevent)
        and not (ability.effects or ability.once or ability.shield)
        and not (isinstance(ability, v.Replace) and (ability.redirect or ability.optional))
        for ability in abilities
    )
    total = any(isinstance(ability, v.Prevent) and ability.amount is None for ability in abilities)
    return plain and (
        total or len(set(abilities)) == 1 or all(isinstance(each, v.Prevent) for each in abilities)
    )


def is_regeneration(active: ActiveAbility) -> bool:
    ability = active.ability
    return (
        isinstance(ability, v.Replace)
        and ability.on.event == "destroyed"
        and any(isinstance(each, v.Regenerate) for each in ability.effects)
    )


def applies(active: ActiveAbility, event: Event) -> bool:
    ability, context, lasting = active.ability, active.context, active.lasting
    if active.key in event.applied or (lasting and lasting not in context.game.lasting):
        return False
    if (
        active.key in context.game.state(Replacing).keys
    ):  # not to what its own effects bring about either (614.5)
        return False
    if isinstance(ability, v.Prevent):
        on = v.On("damage", ability.source, ability.to, combat=ability.combat)
    elif isinstance(ability, v.Replace):
        on = ability.on
    else:
        return False
    if is_regeneration(active) and event.subject and not can_regenerate(context.game, event):
        return False
    if on.destination == event.destination == "battlefield" and event.arrival:  # as it would be (614.12)
        system.preview(context.game, event.arrival)
        event = replace(event, subject=event.arrival)
    return (
        patterns.matches(context, on, event, event.subject)
        and _is_within_range(active, event)
        and amounts.holds(knowing(active, event), ability.condition)
    )


def _is_within_range(active: ActiveAbility, event: Event) -> bool:
    """What the effect names is known to be. Prevention that names nothing needs both ends (801.13b)."""
    ability = active.ability
    if not isinstance(ability, v.Prevent):
        return active.controller.reaches(_chooser(event))
    ends = () if ability.source or ability.to else (event.subject, event.other)
    return all(each is None or active.controller.reaches(each) for each in ends)


def can_regenerate(game: Game, event: Event) -> bool:
    """Whether no effect forbids it (701.19c)."""
    return (
        event.regenerable
        and event.subject is not None
        and not statics.ruled(game, "cant_be_regenerated", event.subject)
    )


def knowing(active: ActiveAbility, event: Event) -> Context:
    context = active.context.copy()
    context.fixed_controller = active.controller
    context.event, context.that_much = event, event.amount
    context.subjects = [event.subject] if event.subject else []
    context.others = [event.other] if event.other else []
    if isinstance(event.subject, GameObject):
        context.followed |= {event.subject}
    return context


def _apply(game: Game, active: ActiveAbility, event: Event, sequels: list[Sequel]) -> list[Event]:
    ability, context = active.ability, knowing(active, event)
    assert isinstance(ability, v.Replace | v.Prevent)
    if isinstance(ability, v.Prevent):
        outcome = _prevent(active, ability, context, event)
    elif ability.optional and not (
        instructions.can_follow(context, ability.effects) and decisions.may(game, context.you, context.source)
    ):
        return [event]
    elif ability.redirect:
        outcome = _redirect(active, ability.redirect, context, event)
    else:
        outcome = _alter(active, ability, context, event)
    if is_regeneration(active):
        sequels.append(lambda: regenerate(game, event.subject))
    elif (gain := _life_for_prevention(ability, context)) is not None:
        outcome += gain
    elif ability.effects:
        sequel = _Effects(active, ability.effects, context, None if _is_for_all(ability) else event)
        sequels += [] if sequel in sequels else [sequel]
    return outcome


def _life_for_prevention(ability: v.Replace | v.Prevent, context: Context) -> list[Event] | None:
    """Life gained for prevented damage is one of the results of that damage event (120.4d)."""
    match ability:
        case v.Prevent(effects=(v.GainLife(amount, "you"),)):
            gain = events.life_change(context.you, amounts.natural(context, amount), context.source)
            return [gain] if events.is_possible(context.game, gain) else []
    return None


def _is_for_all(ability: v.Replace | v.Prevent) -> bool:
    """Damage from several sources at once is one event for an effect that does not look at its parts."""
    parts = ("that_much", "event_amount", "subject", "other")
    return isinstance(ability, v.Prevent) and not any(term in parts for term in v.walk(ability.effects))


@dataclass(slots=True)
class _Effects:
    """What an effect does besides changing its event."""

    active: ActiveAbility
    effects: Sequence[v.Effect]
    context: Context = field(compare=False)
    event: Event | None

    def __call__(self) -> None:
        self.context.game.state(Replacing).keys.append(self.active.key)
        instructions.follow(self.context, self.effects)
        self.context.game.state(Replacing).keys.pop()


def _use_up(active: ActiveAbility, amount: int) -> int:
    """How much of an amount the effect covers. A shield wears down, and one for the next time is spent."""
    lasting = active.lasting
    if lasting and lasting.shield is not None:
        amount = min(amount, lasting.shield)
        lasting.shield -= amount
    if lasting and (lasting.once or lasting.shield == 0):
        active.context.game.lasting.remove(lasting)
    return amount


def _rest(event: Event, covered: int) -> list[Event]:
    return [replace(event, amount=event.amount - covered)] if covered < event.amount else []


def _alter(active: ActiveAbility, ability: v.Replace, context: Context, event: Event) -> list[Event]:
    context.that_much = _use_up(active, event.amount)
    if ability.to:
        event.destination, event.position = ability.to, ability.position
        _arrive(context, ability, event)
        return [event]
    if ability.amount is not None:
        event.amount = amounts.natural(context, ability.amount)
        return [event] if event.amount else []
    return _rest(event, context.that_much)


def _arrive(context: Context, ability: v.Replace, event: Event) -> None:
    if (ability.counters or ability.link or ability.to == "battlefield") and isinstance(
        event.subject, GameObject
    ):
        event.arrival = zones.successor(event.subject, ability.to or "")
        event.arrival.counters = {it.counter: amounts.natural(context, it.amount) for it in ability.counters}
        if ability.link:
            context.source.state(references.Linked).cards.append(event.arrival)


def _prevent(active: ActiveAbility, ability: v.Prevent, context: Context, event: Event) -> list[Event]:
    """What cannot be prevented wears down no shield, but the effect's other parts still happen (615.12)."""
    context.that_much = 0
    bans = statics.rules(context.game, "damage_cant_be_prevented", event.subject) if event.subject else []
    if event.preventable and not any(event.combat or ban.rule.word is None for ban in bans):
        most = event.amount if ability.amount is None else amounts.natural(context, ability.amount)
        context.that_much = _use_up(active, min(most, event.amount))
    if context.that_much:
        prevented = Event("prevents", context.source, event.other, event.player, context.that_much)
        context.game.unannounced.append(prevented)
    return _rest(event, context.that_much)


def _redirect(active: ActiveAbility, to: v.Ref, context: Context, event: Event) -> list[Event]:
    """It does nothing if the new recipient cannot be dealt damage (614.9)."""
    recipient = next(
        filter(damage.can_be_dealt_damage, references.follow(context, references.select(context, to))), None
    )
    if recipient is None:
        return [event]
    covered = _use_up(active, event.amount)
    if event.subject and not controller_of(event.subject).reaches(recipient):  # 801.13a
        return _rest(event, covered)
    return [
        replace(event, other=recipient, player=controller_of(recipient), amount=covered),
        *_rest(event, covered),
    ]


def regenerate(game: Game, permanent: Entity | None) -> None:
    """In place of being destroyed it is tapped, healed and removed from combat (701.19a)."""
    assert isinstance(permanent, GameObject)
    game.note("regeneration", permanent=permanent)
    permanent.damage = 0
    removal.remove_from_combat(game, permanent)
    game.touch()
    events.perform(game, [events.about("taps", permanent)])


def _by_the_rules(game: Game, event: Event) -> Event | None:
    """The replacements that no card makes. Gives the event again if one was offered."""
    subject = event.subject
    if not isinstance(subject, GameObject):
        return None
    if event.kind == "damage":
        return _redirect_to_planeswalker(game, event, subject)
    if event.origin == "stack" and (zone := keyword_hooks.bound_for(subject)) not in (
        None,
        event.destination,
    ):
        return replace(event, destination=zone)
    replaced = event.kind == "moves" and event.destination in game.edition.commander_moves_replaced
    if replaced and subject.piece.commander and "commander" not in event.applied:  # 903.9
        event.applied |= {"commander"}
        return replace(event, destination="command") if decisions.may(game, subject.owner, subject) else event
    return None


def _redirect_to_planeswalker(game: Game, event: Event, source: GameObject) -> Event | None:
    """Noncombat damage to an opponent may go to their planeswalker instead (306.7 of 2014)."""
    if not game.edition.planeswalker_redirection or event.combat or event.other is source.controller:
        return None
    theirs = [
        each for each in game.battlefield if each.controller is event.other and each.is_a("Planeswalker")
    ]
    if not theirs or not decisions.may(game, source.controller, source):
        return None
    return replace(event, other=decisions.pick(game, source.controller, source, theirs, 1, 1)[0])
