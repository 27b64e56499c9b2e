"""What a noun phrase refers to."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

from mtg_oracle import vocabulary as v
from mtg_oracle.queries import amounts, past, qualities, statics, traits
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import HANDLERS
from mtg_oracle.state.objects import Entity, GameObject, Player, controller_of, in_game


@dataclass(slots=True)
class Entering:
    """What is on its way to the battlefield, and so cannot be chosen (614.13a)."""

    objects: list[Entity | None] = field(default_factory=list)


@dataclass(slots=True)
class Linked:
    """The cards that an object's abilities have exiled (607.2a)."""

    cards: list[GameObject] = field(default_factory=list)


@dataclass(slots=True)
class Candidate:
    """What a filter's `where` is being asked about."""

    entity: Entity | None = None


def select(context: Context, ref: v.Ref) -> Sequence[Entity]:
    """Objects that have left their zone are given as last known. A Choose asks its player."""
    found = _select(context, ref)
    if context.game.options.range_of_influence is None:
        return found
    return list(filter(context.you.reaches, found))  # 801.10, 801.11


def _select(context: Context, ref: v.Ref) -> Sequence[Entity]:
    match ref:
        case str():
            return _PRONOUNS[ref](context)
        case v.Filter():
            found = [each for each in _candidates(context, ref) if fits(context, each, ref, in_zone=True)]
            return _distinct([*found, *_last_attached(context, ref)]) if ref.attached_to else found
        case v.Fitting():
            return [each for each in select(context, ref.of) if fits(context, each, ref.fits)]
        case v.Picked():
            return context.held_back if ref.so_far else context.picked
        case v.Involved():
            return past.involved(context, ref)
        case v.Target():
            return context.slots[ref.slot - 1] if ref.slot <= len(context.slots) else ()
        case v.Choose():
            return choose(context, ref)
        case v.ControllerOf():
            return _distinct(map(controller_of, select(context, ref.of)))
        case v.OwnerOf():
            return _distinct(each.owner for each in objects(context, ref.of))
        case v.TopOf():
            return [card for player in players(context, ref.of) for card in _top(context, ref, player)]
        case v.Together():
            return _distinct(each for part in ref.of for each in select(context, part))
    return list(HANDLERS[type(ref)](context, ref))


def _top(context: Context, top: v.TopOf, player: Player) -> list[GameObject]:
    count = amounts.natural(context, top.count)
    if top.until and count:
        places = [n for n, card in enumerate(player.library, 1) if fits(context, card, top.until)]
        count = places[count - 1] if len(places) >= count else len(player.library)
    return player.library[:count]


def _last_attached(context: Context, phrase: v.Filter) -> list[GameObject]:
    """What is "attached to it", where it has left the battlefield, is what last was (608.2h)."""
    if phrase.attached_to is None or isinstance(phrase.attached_to, v.Filter):
        return []
    loose = v.changed(phrase, attached_to=None)
    hosts = objects(context, phrase.attached_to)
    return [each for host in hosts for each in host.worn if fits(context, each, loose)]


def _distinct(entities: Iterable[Entity]) -> list[Entity]:
    return list(dict.fromkeys(entities))


def objects(context: Context, ref: v.Ref) -> list[GameObject]:
    return [each for each in select(context, ref) if isinstance(each, GameObject)]


def players(context: Context, ref: v.Ref) -> list[Player]:
    """In turn order (101.4)."""
    selected = select(context, ref)
    return [player for player in context.game.in_turn_order() if player in selected]


def follow(context: Context, entities: Iterable[Entity]) -> list[Entity]:
    """Those that can still be acted on. One that changed zones is lost, with the exceptions of 400.7."""
    found: list[Entity] = []
    for each in entities:
        while (
            isinstance(each, GameObject)
            and each.successor
            and (each in context.followed or "declined madness" in each.designations)
        ):
            found += follow(context, (part.successor for part in each.merged if part.successor))  # 730.3c
            each = each.successor
        if in_game(each) and context.you.reaches(each):
            found.append(each)
    return found


def present(context: Context, ref: v.Ref) -> list[GameObject]:
    return [each for each in follow(context, select(context, ref)) if isinstance(each, GameObject)]


def permanents(context: Context, ref: v.Ref) -> list[GameObject]:
    return [each for each in present(context, ref) if each.zone == "battlefield"]


def options(context: Context, choice: v.Choose, chooser: Player) -> list[Entity]:
    """What a player may pick from."""
    outer = context.each
    context.each = outer if choice.by in ("you", "each") and outer else chooser
    found = follow(context, select(context, choice.of))
    context.each = outer
    return [each for each in found if each not in context.game.state(Entering).objects]


def choose(
    context: Context, choice: v.Choose, allowed: Callable[[Player, Entity], bool] = lambda *_: True
) -> list[Entity]:
    """Each player picks in turn order, and nothing happens until all have (101.4)."""
    chosen: list[Entity] = []
    for chooser in players(context, choice.by):
        offered = [each for each in options(context, choice, chooser) if allowed(chooser, each)]
        chosen += pick_among(context, choice, chooser, offered)
    return _distinct(chosen)


def pick_among(
    context: Context, choice: v.Choose, chooser: Player, offered: Sequence[Entity]
) -> list[Entity]:
    most = len(offered) if choice.any_number else amounts.natural(context, choice.count, chooser)
    least = 0 if choice.up_to or choice.any_number else most
    if choice.at_random:
        return decisions.at_random(context.game, chooser, context.source, offered, most)

    def go_together(picked: list[Entity]) -> bool:
        strong_enough = not choice.total_power or total_power(picked, context.source) >= choice.total_power
        return strong_enough and traits.suit(context, choice.of, picked)

    return decisions.pick(context.game, chooser, context.source, offered, least, most, go_together)


def total_power(entities: Iterable[Entity], tapped_for: GameObject | None = None) -> int:
    """An effect may have a creature count for more when it is tapped for a Vehicle or a Mount."""
    creatures = [each for each in entities if isinstance(each, GameObject)]
    rules = (rule for each in creatures for rule in statics.rules(each.game, "taps_for_more", each))
    return sum(each.now.power for each in creatures) + sum(it.amount for it in rules if it.covers(tapped_for))


def includes(context: Context, ref: v.Ref | None, entity: Entity | None, in_zone: bool = True) -> bool:
    """Whether a reference takes in something. No reference takes in anything."""
    if ref is None:
        return True
    if entity is None:
        return False
    if isinstance(ref, v.Filter):
        return fits(context, entity, ref, in_zone)
    if isinstance(ref, v.Together):
        return any(includes(context, part, entity, in_zone) for part in ref.of)
    selected = select(context, ref)
    return entity in selected or (bool(context.followed) and entity in follow(context, selected))


def _candidates(context: Context, phrase: v.Filter) -> Iterable[Entity]:
    if phrase.within:
        return select(context, phrase.within)
    game = context.game
    found: list[Entity] = [each for zone in _zones(phrase) for each in game.zone(zone)]
    return [*found, *game.in_turn_order()] if _takes_players(phrase) else found


@lru_cache(maxsize=4096)
def _zones(phrase: v.Filter) -> tuple[str, ...]:
    zones = (zone for part in _alternatives(phrase) for zone in _zones(part))
    return tuple(dict.fromkeys(zones)) or (phrase.zone,)


@lru_cache(maxsize=4096)
def _alternatives(phrase: v.Filter) -> tuple[v.Filter, ...]:
    """One that names no zone is in that of the whole phrase."""
    return tuple(
        v.changed(part, zone=phrase.zone) if part.zone == "battlefield" else part for part in phrase.either
    )


@lru_cache(maxsize=4096)
def _takes_players(phrase: v.Filter) -> bool:
    return not qualities.PLAYER_WORDS.isdisjoint(phrase.all + phrase.any) or any(
        map(_takes_players, phrase.either)
    )


def fits(context: Context, entity: Entity, phrase: v.Filter, in_zone: bool = False) -> bool:
    if context.game.options.range_of_influence is not None and not context.you.reaches(entity):
        return False
    in_zone = in_zone and not phrase.within
    if isinstance(entity, Player):
        if not _takes_players(phrase):
            return False
    elif in_zone and not phrase.either and entity.zone != phrase.zone:
        return False
    for word in phrase.all:
        if not qualities.has_quality(context, entity, word):
            return False
    for word in phrase.none:
        if qualities.has_quality(context, entity, word):
            return False
    if phrase.any and not any(qualities.has_quality(context, entity, word) for word in phrase.any):
        return False
    for holds, value in _clauses(phrase):
        if not holds(context, entity, value):
            return False
    return not phrase.either or any(fits(context, entity, part, in_zone) for part in _alternatives(phrase))


Clause = Callable[[Context, Entity, Any], bool]


@lru_cache(maxsize=4096)
def _clauses(phrase: v.Filter) -> tuple[tuple[Clause, object], ...]:
    return tuple((holds, value) for name, holds in _CLAUSES.items() if (value := getattr(phrase, name)))


def _related(relatives: Callable[[GameObject], Iterable[Entity | None]]) -> Clause:
    def holds(context: Context, entity: Entity, ref: v.Ref) -> bool:
        return isinstance(entity, GameObject) and any(
            includes(context, ref, each) for each in relatives(entity)
        )

    return holds


def _sharing(share: Callable[[GameObject, GameObject], object]) -> Clause:
    def holds(context: Context, entity: Entity, ref: v.Ref) -> bool:
        return isinstance(entity, GameObject) and any(share(entity, each) for each in objects(context, ref))

    return holds


def _shares(context: Context, entity: Entity, sharing: v.Sharing) -> bool:
    return _sharing(lambda *both: traits.share(sharing.what, both))(context, entity, sharing.of)


def _satisfies(context: Context, entity: Entity, condition: v.Condition) -> bool:
    with as_candidate(context, entity):
        return amounts.holds(context, condition)


@contextmanager
def as_candidate(context: Context, entity: Entity) -> Iterator[None]:
    candidate = context.game.state(Candidate)
    outer, candidate.entity = candidate.entity, entity
    try:
        yield
    finally:
        candidate.entity = outer


def _within(context: Context, entity: Entity, bounds: tuple[v.Bound, ...]) -> bool:
    return all(
        amounts.RELATIONS[bound.relation](
            amounts.stat(entity, bound.stat), amounts.value(context, bound.amount)
        )
        for bound in bounds
    )


def _earlier(kind: str) -> Callable[[GameObject], list[Entity | None]]:
    return lambda it: [
        event.subject for event in it.game.turn.history if event.kind == kind and event.other is it
    ]


def _opposite(creature: GameObject, role: Literal["attacking", "blocking"]) -> Sequence[Entity | None]:
    """Whom it fights. One that has left the battlefield, on either side, is known as it last was (608.2h)."""
    combat = creature.game.combat
    now, kind = (combat.blockers, "becomes_blocked") if role == "blocking" else (combat.blocked_by, "blocks")
    earlier = _earlier(kind)(creature)
    if creature.gone:
        return earlier if role in creature.designations else []
    departed = [each for each in earlier if isinstance(each, GameObject) and each.gone]
    return now[creature] + departed if creature in now else []


def _attacked(creature: GameObject) -> list[Entity | None]:
    combat = creature.game.combat
    return [
        (combat.last_attacked if "attacking" in creature.designations else combat.attackers).get(creature)
    ]


def targets_of(entry: GameObject) -> list[Entity]:
    modes = entry.context.targets if entry.context else []
    return [target for mode in modes for slot in mode for target in slot]


_CLAUSES: dict[str, Clause] = {
    "controller": lambda context, entity, ref: includes(context, ref, controller_of(entity)),
    "owner": _related(lambda it: [it.owner]),
    "among": lambda context, entity, ref: includes(context, ref, entity),
    "but": lambda context, entity, ref: not includes(context, ref, entity),
    "named": lambda _, entity, name: isinstance(entity, GameObject) and name in entity.name.split(" // "),
    "same_name": _sharing(lambda one, another: one.name and one.name == another.name),
    "shares_color": _sharing(lambda one, another: one.now.colors & another.now.colors),
    "shares_creature_type": _sharing(lambda *both: traits.share("creature_types", both)),
    "bounds": _within,
    "counter": lambda _, entity, kind: amounts.counters(entity, kind) > 0,
    "attached_to": _related(lambda it: [it.attached_to]),
    "attacking": _related(_attacked),
    "blocking": _related(lambda it: _opposite(it, "blocking")),
    "blocked_by": _related(lambda it: _opposite(it, "attacking")),
    "was_blocked_by": _related(_earlier("blocks")),
    "damaged_by": _related(_earlier("damage")),
    "targeting": _related(targets_of),
    "unlike": lambda context, entity, phrase: not fits(context, entity, phrase),
    "within": lambda context, entity, ref: entity in select(context, ref),
    "shares": _shares,
    "mana_cost": lambda _, entity, costs: isinstance(entity, GameObject) and entity.now.mana_cost in costs,
    "where": _satisfies,
}


def _some(entity: Entity | None) -> Sequence[Entity]:
    return () if entity is None else (entity,)


def _defending_player(context: Context) -> Sequence[Entity]:
    """508.5. Before attackers are declared, any who can be attacked may be (506.2, 802.2)."""
    game, source = context.game, context.source
    if game.combat.proposed:
        return (game.combat.proposed,)
    for attacker in (context.affected, *context.subjects, *context.others, source, source.attached_to):
        if isinstance(attacker, GameObject) and attacker in game.combat.defending:
            return (game.combat.defending[attacker],)
    return game.defending_players()


def _chosen_player(context: Context) -> Sequence[Entity]:
    origin = context.source.origin
    return _some(context.chosen_player or (origin.chosen_player if origin else None))


_PRONOUNS: dict[str, Callable[[Context], Sequence[Entity]]] = {
    "self": lambda context: (context.source,),
    "you": lambda context: (context.you,),
    "opponents": lambda context: context.game.opponents(context.you),
    "players": lambda context: context.game.in_turn_order(),
    "active_player": lambda context: (context.game.active,),
    "defending_player": _defending_player,
    "host": lambda context: _some(context.source.attached_to),
    "subject": lambda context: context.subjects,
    "other": lambda context: context.others,
    "event_player": lambda context: _some(context.event.player if context.event else None),
    "affected": lambda context: _some(context.affected),
    "candidate": lambda context: _some(context.game.state(Candidate).entity),
    "each": lambda context: _some(context.each),
    "result": lambda context: context.result,
    "remembered": lambda context: context.remembered,
    "willing": lambda context: context.willing,
    "unwilling": lambda context: context.unwilling,
    "linked": lambda context: [card for card in context.source.state(Linked).cards if card.present],
    "paid": lambda context: context.paid,
    "chosen_player": _chosen_player,
    "worn": lambda context: context.source.worn,
    "triggered_ability": lambda context: [
        entry for entry in context.game.stack if context.event and entry.context is context.event.triggered
    ],
}
