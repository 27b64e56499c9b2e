"""How things happen: replace what is proposed, perform it all as one event, then find what triggers."""

from collections.abc import Callable, Iterable, Sequence

from mtg_oracle.errors import NotSupported
from mtg_oracle.events import attachment, replacement, status, triggers, zones
from mtg_oracle.queries import statics
from mtg_oracle.state.context import Event
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject, Player, controller_of, in_game
from mtg_oracle.vocabulary import EventKind

MOST_COUNTERS = 1_000_000
_LIGHT = frozenset({"taps", "untaps", "gains_life", "loses_life", "damage", "attacks", "blocks", "unblocked"})


def perform(
    game: Game, proposed: Iterable[Event], alongside: Callable[[], None] | None = None
) -> list[Event]:
    """Gives back what really happened. `alongside` makes changes that belong to the same moment."""
    events, sequels = replacement.replace_all(game, [event for event in proposed if is_possible(game, event)])
    happened = commit(game, events, alongside)
    for sequel in sequels:
        sequel()
    return happened


def commit(game: Game, events: Sequence[Event], alongside: Callable[[], None] | None = None) -> list[Event]:
    """Perform events that are past replacing. Characteristics stay as they were until all are done."""
    before = statics.index(game)
    events = [event for event in events if is_possible(game, event)]
    if not events and not alongside:
        return []
    events += zones.further_components(events)
    game.note("events", events=events)
    for event in events:
        if game.resolving and event.rule is None and event.agent is None:
            event.agent = game.resolving.controller
    hosts = attachment.hosts(game) if "unattaches" in before.watchers else {}
    zones.move_all(game, [event for event in events if event.kind == "moves"])
    for event in events:
        if action := _ACTIONS.get(event.kind):
            action(game, event)
    if alongside:
        alongside()
    if alongside or any(event.kind not in _LIGHT for event in events):
        game.touch()
    else:
        game.touch_lightly()
    announce(game, events + attachment.unattachings(hosts), before)
    zones.return_from_exile(game)
    if game.phased_out:
        status.release_phased_out(game)
    return events


def announce(game: Game, events: Sequence[Event], before: statics.Index | None = None) -> None:
    """Record what has been done, and let it trigger."""
    if not (events or game.unannounced) and game.cache.steady:
        triggers.detect_states(game)
        return
    events = [*events, *game.unannounced]
    game.unannounced.clear()
    game.turn.history += events
    game.stale |= not game.cache.steady  # a continuous effect may ask what has happened this turn
    after = statics.index(game)
    for event in events:
        if it := event.permanent:
            event.then = it.derived, it.derived_controller
    triggers.detect(game, events, before or after, after)


def about(kind: EventKind, subject: Entity, other: Entity | None = None, amount: int = 0) -> Event:
    """An event that happens to an object or player."""
    return Event(kind, subject, other, controller_of(subject), amount)


def life_change(player: Player, amount: int, source: GameObject | None = None) -> Event:
    return Event("gains_life" if amount > 0 else "loses_life", source, None, player, abs(amount))


def counters(bearer: Entity, kind: str, amount: int, by: Player | None = None) -> Event:
    """Put counters on, or with a negative amount take off as many as there are."""
    if amount < 0:
        event = about("counters_removed", bearer, amount=min(-amount, bearer.counters.get(kind, 0)))
    else:
        event = about("counters_put", bearer, amount=amount)
    event.counter, event.agent = kind, by
    return event


def is_possible(game: Game, event: Event) -> bool:
    """What cannot happen is neither done nor replaced (101.2, 614.7, 614.17)."""
    subject, player = event.subject, event.player
    match event.kind:
        case "moves":
            return zones.can_move(game, event)
        case "taps" | "untaps":
            return (
                isinstance(subject, GameObject)
                and subject.is_permanent
                and subject.tapped == (event.kind == "untaps")
                and not (subject.tapped and statics.cannot_become(subject, "untapped"))
            )
        case "gains_life":
            return (
                event.amount > 0 and player is not None and not statics.ruled(game, "cant_gain_life", player)
            )
        case "loses_life":
            return event.amount > 0 and not (player and statics.ruled(game, "cant_lose_life", player))
        case "counters_removed":
            return event.amount > 0
        case "counters_put":
            return event.amount > 0 and subject is not None and can_get_counters(game, subject, event.counter)
    return True


def can_get_counters(game: Game, bearer: Entity, kind: str | None) -> bool:
    bans = statics.rules(game, "cant_get_counters", bearer)
    return in_game(bearer) and not any(ban.rule.word in (None, kind) for ban in bans)


def _tap(_: Game, event: Event) -> None:
    assert isinstance(event.subject, GameObject)
    event.subject.tapped = event.kind == "taps"


def _change_life(_: Game, event: Event) -> None:
    assert event.player
    event.player.life += event.amount if event.kind == "gains_life" else -event.amount


def _change_counters(game: Game, event: Event) -> None:
    bearer, kind = event.subject, event.counter
    assert bearer and kind
    if not in_game(bearer):  # it left in the same event, and is last known with the counters it had (704.8)
        return
    change = event.amount if event.kind == "counters_put" else -event.amount
    event.total = max(0, bearer.counters.pop(kind, 0) + change)
    if event.total > MOST_COUNTERS:
        raise NotSupported(f"more than {MOST_COUNTERS} counters of one kind")
    if event.total:
        bearer.counters[kind] = event.total
    if change > 0 and isinstance(bearer, GameObject):
        bearer.counter_timestamps[kind] = game.tick()


def _lose(_: Game, event: Event) -> None:
    assert event.player
    event.player.left = True


_ACTIONS: dict[str, Callable[[Game, Event], None]] = {
    "taps": _tap,
    "untaps": _tap,
    "gains_life": _change_life,
    "loses_life": _change_life,
    "counters_put": _change_counters,
    "counters_removed": _change_counters,
    "attaches": lambda game, event: attachment.attach(game, event),
    "loses_game": _lose,
}
