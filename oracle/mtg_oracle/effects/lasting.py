"""Instructions that leave behind continuous effects, shields and delayed triggers (611.2, 603.7)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.effects.choices import choose_word
from mtg_oracle.events import performing as events
from mtg_oracle.events import triggers
from mtg_oracle.layers import changes
from mtg_oracle.queries import amounts, references, statics
from mtg_oracle.queries.possibility import always, enough_objects, enough_permanents
from mtg_oracle.state.context import Context, ResolvedEffect, Trigger
from mtg_oracle.state.instructions import handles, record
from mtg_oracle.state.objects import Entity, GameObject, Player


def _begin(context: Context, duration: v.Duration) -> ResolvedEffect | None:
    """None if its "for as long as" is already over (611.2b)."""
    game = context.game
    if isinstance(duration, v.While) and not amounts.holds(context, duration.condition):
        return None
    lasting = ResolvedEffect(context.copy(), duration, game.tick(), game.turn.number)
    if isinstance(duration, v.NextTurn):
        lasting.whose = next(iter(references.players(context, duration.of)), None)
        if lasting.whose is None:
            return None
    game.lasting.append(lasting)
    return lasting


def _settle(context: Context) -> None:
    context.game.touch()
    events.announce(context.game, [])


@handles(v.Apply, possible=lambda context, effect: enough_objects(context, effect.what))
def apply(context: Context, effect: v.Apply) -> None:
    affected = [each for each in references.present(context, effect.what) if not _was_paid(context, each)]
    chosen = tuple(_with_words(context, change) for change in effect.changes) if affected else ()
    fixed = {}
    for each in affected:
        parts = [changes.fix(context, change, each) for change in chosen]
        fixed[each] = tuple(part for part in parts if part)
    if affected and (lasting := _begin(context, effect.duration)):
        lasting.changes, lasting.ends_for = fixed, effect.ends_for
        context.game.note("continuous-effect", lasting=lasting)
        _settle(context)
    context.result, context.done = affected, bool(affected)


def _was_paid(context: Context, found: GameObject) -> bool:
    return any(isinstance(each, GameObject) and each.successor is found for each in context.paid)


def _with_words(context: Context, change: v.Change) -> v.Change:
    """Settle, once for all the objects, what is chosen on resolution."""
    if isinstance(change, v.ChangeText) and not change.words:
        old = choose_word(context, change.what)
        return v.changed(change, words=(old, choose_word(context, change.what, (old,))))
    if isinstance(change, v.BecomeCopy):
        return changes.fix(context, change, context.source) or change
    return change


@handles(v.Impose, possible=always)
def impose(context: Context, effect: v.Impose) -> None:
    """Chosen things and numbers are fixed now (608.2h); each recipient gets a shield of its own (615.11)."""
    ability = effect.ability
    if isinstance(ability, v.Rule):
        if "affected" not in v.walk(ability.amount):
            ability = v.changed(ability, amount=amounts.value(context, ability.amount))
        # A permanent's next untap step is its own affair, so those that fit are fixed too.
        its_own = effect.duration == "next_untap" and ability.condition != "your_turn"
        apart = its_own or isinstance(ability.what, v.Choose)
        impose_on_each(context, effect, ability, "what" if apart else None)
    elif isinstance(ability, v.Permit) and ability.fits and _is_a_whole_zone(ability.what):
        impose_on_each(context, effect, ability, None)
    elif isinstance(ability, v.Permit):  # for these very objects, and not what they become (400.7)
        cards = references.present(context, ability.what)
        if lasting := _begin(context, effect.duration):
            lasting.ability = v.changed(ability, what="remembered")
            lasting.context.remembered, lasting.context.followed = cards, frozenset()
    elif isinstance(ability, v.Enters) and "affected" not in v.walk(ability.counters):
        counters = tuple(v.changed(it, amount=amounts.natural(context, it.amount)) for it in ability.counters)
        impose_on_each(context, effect, v.changed(ability, counters=counters), None)
    elif isinstance(ability, v.Prevent):
        if isinstance(ability.source, v.Choose):  # a source of your choice (609.7a)
            _choose_source(context, ability.source)
            ability = v.changed(ability, source=v.changed(_quality(ability.source.of), among="remembered"))
        impose_on_each(context, effect, ability, "to" if ability.shield is not None and ability.to else None)
    elif isinstance(ability, v.Replace) and isinstance(ability.on.subject, v.Choose):
        _choose_source(context, ability.on.subject)
        subject = v.changed(_quality(ability.on.subject.of), among="remembered")
        impose_on_each(context, effect, v.changed(ability, on=v.changed(ability.on, subject=subject)), None)
    else:
        impose_on_each(context, effect, ability, None)
    _settle(context)


def _is_a_whole_zone(cards: v.Ref) -> bool:
    return isinstance(cards, v.TopOf) or isinstance(cards, v.Filter) and not (cards.among or cards.within)


def _choose_source(context: Context, choice: v.Choose) -> None:
    """A spell stands for the permanent that it becomes, too (400.7c)."""
    context.remembered = chosen = references.objects(context, choice)
    context.followed |= {each for each in chosen if each.zone == "stack"}


def _quality(ref: v.Ref) -> v.Filter:
    """A chosen source must still have the qualities that it was chosen for (609.7b)."""
    return ref if isinstance(ref, v.Filter) else v.Filter()


def impose_on_each(context: Context, effect: v.Impose, ability: v.Ability, field: str | None) -> None:
    subjects: list[Entity | None] = [None]
    if field:
        subjects = list(references.follow(context, references.select(context, getattr(ability, field))))
        ability = v.changed(ability, **{field: "each"})
    for subject in subjects:
        if lasting := _begin(context, effect.duration):
            lasting.ability = ability
            lasting.context.each = subject or context.each
            if isinstance(ability, v.Replace | v.Prevent):
                lasting.once = ability.once
                lasting.shield = None if ability.shield is None else amounts.natural(context, ability.shield)


@handles(v.Regenerate, possible=lambda context, effect: enough_permanents(context, effect.what))
def regenerate(context: Context, effect: v.Regenerate) -> None:
    """A shield against the next destruction this turn (701.19a)."""
    for permanent in references.permanents(context, effect.what):
        if lasting := _begin(context, "end_of_turn"):
            lasting.ability, lasting.once, lasting.context.each = _REGENERATION_SHIELD, True, permanent
    _settle(context)


_REGENERATION_SHIELD = v.Replace(v.On("destroyed", "each"), effects=(v.Regenerate("each"),))


@handles(v.Delay, possible=always)
def delay(context: Context, effect: v.Delay) -> None:
    """Its source and controller are those of what made it (603.7d to 603.7g)."""
    if not effect.ability.on and not effect.ability.state:
        if triggers.intervening_if(context, effect.ability):
            triggers.queue(context.game, Trigger(effect.ability, context.copy()))
    elif not context.remembered and all(
        getattr(each, "what", None) == "remembered" for each in effect.ability.effects
    ):
        # The object never was. That makes the instruction impossible (101.3), or else an idle trigger.
        context.game.could_differ = True
    elif lasting := _begin(context, effect.duration):
        lasting.ability, lasting.once = effect.ability, not effect.repeats
        _settle(context)


def _can_exchange(context: Context, effect: v.Exchange) -> bool:
    """It takes both sides (701.12a), and life totals that may change so (119.7, 119.8)."""
    pair = references.follow(context, references.select(context, effect.of))
    players = sorted((each for each in pair if isinstance(each, Player)), key=lambda player: player.life)
    if len(players) != 2:
        return sum(isinstance(each, GameObject) and each.is_permanent for each in pair) == 2
    lower, higher = players
    return lower.life == higher.life or not (
        statics.ruled(context.game, "cant_gain_life", lower)
        or statics.ruled(context.game, "cant_lose_life", higher)
    )


@handles(v.Exchange, possible=_can_exchange)
def exchange(context: Context, effect: v.Exchange) -> None:
    """All of it happens, or none (701.12a)."""
    pair = references.follow(context, references.select(context, effect.of))
    players = [each for each in pair if isinstance(each, Player)]
    permanents = [each for each in pair if isinstance(each, GameObject) and each.is_permanent]
    record(context, None, 0)
    if len(players) == 2:
        if _can_exchange(context, effect):
            swaps = [
                events.life_change(one, other.life - one.life) for one, other in (players, players[::-1])
            ]
            record(context, None, len(events.perform(context.game, swaps)))
    elif len(permanents) == 2 and permanents[0].controller is not permanents[1].controller:
        lasting = _begin(context, "forever")
        assert lasting
        orders = (permanents, permanents[::-1])
        lasting.changes = {one: (changes.FixedControl(controller=other.controller),) for one, other in orders}
        _settle(context)
        record(context, permanents)
