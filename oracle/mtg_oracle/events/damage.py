"""Dealing damage (120)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from mtg_oracle.events import performing as events
from mtg_oracle.events import replacement
from mtg_oracle.queries import statics
from mtg_oracle.state.context import Event
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject, Player, controller_of, in_game


@dataclass(slots=True)
class Deathtouch:
    """What a source with deathtouch has damaged since state-based actions were last checked (704.5h)."""

    damaged: set[GameObject] = field(default_factory=set)


@dataclass(slots=True)
class CommanderDamage:
    """The combat damage that a player has taken, by the commander's id (903.10a)."""

    taken: Counter[str] = field(default_factory=Counter)


def proposal(source: GameObject, recipient: Entity, amount: int, combat: bool = False) -> Event:
    return Event("damage", source, recipient, controller_of(recipient), amount, combat=combat)


def can_be_dealt_damage(recipient: Entity) -> bool:
    """Only players, creatures, planeswalkers and battles can (120.1a)."""
    if isinstance(recipient, Player):
        return in_game(recipient)
    return recipient.is_permanent and not recipient.now.types.isdisjoint(
        ("Creature", "Planeswalker", "Battle")
    )


def deal(game: Game, proposed: Iterable[Event]) -> list[Event]:
    """Prevent and replace, turn what is left into results, replace those, and do all at once (120.4)."""
    left, sequels = replacement.replace_all(game, [event for event in proposed if event.amount > 0])
    dealt = [event for event in left if event.kind == "damage"]
    results = [each for each in _results(game, dealt) if events.is_possible(game, each)]
    results, more = replacement.replace_all(game, results)
    results += (event for event in left if event.kind != "damage")
    for event in dealt:
        _, recipient = _parts(event)
        event.excess = excess(recipient, [each for each in dealt if each.other is recipient]) > 0
    for event in dealt:
        _mark(event)
    events.commit(game, dealt + _above_life_floors(game, results))
    for sequel in sequels + more:
        sequel()
    return dealt


def excess(recipient: Entity, together: Sequence[Event]) -> int:
    """How much of some damage is more than lethal (120.4a, 120.10)."""
    if isinstance(recipient, Player):
        return 0
    lethal = recipient.now.toughness - recipient.damage
    if any(_parts(each)[0].has("deathtouch") for each in together):
        lethal = min(1, lethal)
    enough = {
        "Creature": lethal,
        "Planeswalker": recipient.counters.get("loyalty", 0),
        "Battle": recipient.counters.get("defense", 0),
    }
    least = min((amount for word, amount in enough.items() if recipient.is_a(word)), default=0)
    return max(0, sum(each.amount for each in together) - max(0, least))


def _parts(event: Event) -> tuple[GameObject, Entity]:
    assert isinstance(event.subject, GameObject) and event.other
    return event.subject, event.other


def _leaves_counters(source: GameObject) -> bool:
    return source.has("wither") or source.has("infect")


def _results(game: Game, dealt: Sequence[Event]) -> list[Event]:
    """What damage comes to: lost life, counters and lifelink's gains (120.3)."""
    life_lost: Counter[Player] = Counter()
    counters: Counter[tuple[Entity, str]] = Counter()
    putters = {
        event.other: _parts(event)[0].controller for event in dealt if _leaves_counters(_parts(event)[0])
    }
    for event in dealt:
        source, recipient = _parts(event)
        if isinstance(recipient, Player):
            if source.has("infect"):
                counters[recipient, "poison"] += event.amount
            else:
                life_lost[recipient] += event.amount
            if event.combat:  # 702.164c
                counters[recipient, "poison"] += sum(
                    each.amount for each in source.now.abilities.keyword("toxic")
                )
            continue
        if recipient.is_a("Planeswalker"):
            counters[recipient, "loyalty"] -= event.amount
        if recipient.is_a("Battle"):
            counters[recipient, "defense"] -= event.amount
        if recipient.is_a("Creature") and _leaves_counters(source):
            counters[recipient, "-1/-1"] += event.amount
    results = [events.life_change(player, -amount) for player, amount in life_lost.items()]
    results += (
        events.counters(bearer, kind, amount, putters.get(bearer))
        for (bearer, kind), amount in counters.items()
    )
    results += lifelink_gains(game, dealt)
    for each in results:
        each.rule = "damage-results"
    return results


def lifelink_gains(game: Game, dealt: Sequence[Event]) -> list[Event]:
    """One gain for each source, however many it damaged (702.15e)."""
    totals: Counter[GameObject] = Counter()
    for event in dealt:
        source, _ = _parts(event)
        if source.has("lifelink"):
            totals[source] += event.amount
    return [events.life_change(source.controller, total, source) for source, total in totals.items()]


def _above_life_floors(game: Game, results: list[Event]) -> list[Event]:
    """A floor looks at the life total that the whole event would leave (120.4c)."""
    for loss in results:
        player = loss.player
        if loss.kind == "loses_life" and player:
            gained = sum(
                each.amount for each in results if each.kind == "gains_life" and each.player is player
            )
            for floor in statics.rules(game, "life_floor", player):
                if player.life >= floor.amount:
                    loss.amount = min(loss.amount, player.life + gained - floor.amount)
    return results


def _mark(event: Event) -> None:
    source, recipient = _parts(event)
    if isinstance(recipient, Player):
        if event.combat and source.piece.commander:  # 903.10a
            recipient.state(CommanderDamage).taken[source.id] += event.amount
    elif recipient.is_a("Creature") or recipient.now.types.isdisjoint(("Planeswalker", "Battle")):
        recipient.damage += 0 if _leaves_counters(source) else event.amount
        if source.has("deathtouch"):
            recipient.game.state(Deathtouch).damaged.add(recipient)
