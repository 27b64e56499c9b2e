"""State-based actions (704)."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from mtg_oracle import vocabulary as v
from mtg_oracle.events import archenemy, attachment, dungeons, ending, entering, triggers, zones
from mtg_oracle.events import performing as events
from mtg_oracle.events.consequences import Seniority
from mtg_oracle.events.damage import CommanderDamage, Deathtouch
from mtg_oracle.events.zones import FailedDraws, Strays
from mtg_oracle.queries import statics
from mtg_oracle.queries.keyword_hooks import keywords_of
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Event
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject
from mtg_oracle.vocabulary.words import sort_of


@dataclass(slots=True)
class LastCheck:
    time: int = 0
    quiet_version: int = -1  # of the state in which no action applied


@dataclass(slots=True)
class Action:
    """One state-based action on one object or player: events, or a change that nothing can replace."""

    name: str
    subject: Entity
    events: list[Event] = field(default_factory=list)
    change: Callable[[], object] | None = None


def check(game: Game) -> bool:
    """Perform all that apply as one event (704.3). Says whether any did."""
    game.refresh()
    if game.state(LastCheck).quiet_version == game.cache.version:
        return False
    present = {None}.union(*[each.derived.types for each in game.battlefield])
    actions = [action for find in CHECKS if _CONCERNS.get(find) in present for action in find(game)]
    _forget_since_last_check(game)
    if not actions:
        game.state(LastCheck).quiet_version = game.cache.version
        return False
    game.note("state-based-actions", actions=actions)
    perform(game, actions)
    return True


def _forget_since_last_check(game: Game) -> None:
    game.state(LastCheck).time = game.tick()
    game.state(FailedDraws).players.clear()
    game.state(Deathtouch).damaged.clear()


def perform(game: Game, actions: list[Action]) -> None:
    """Actions with the same result are one event, which one replacement covers (704.7)."""
    proposed: dict[Hashable, Event] = {}
    for action in actions:
        for event in action.events:
            event.rule = action.name
            result = (event.kind, event.subject or event.player, event.counter)
            # With another reason to go, regenerating would not save it.
            if result not in proposed or proposed[result].cause == "destroyed":
                proposed[result] = event

    def change() -> None:
        for action in actions:
            if action.change:
                action.change()

    ending.after_losses(game, events.perform(game, proposed.values(), change))


def to_graveyard(name: str, permanents: Iterable[GameObject]) -> Iterator[Action]:
    """This is not destruction."""
    return (Action(name, each, [zones.move(each, "graveyard")]) for each in permanents)


def _with(game: Game, word: str) -> list[GameObject]:
    return [each for each in game.battlefield if word in each.derived.types]


def players_lose(game: Game) -> Iterator[Action]:
    """No life, an empty draw, poison or commander damage loses the game (704.5a to 704.5c, 704.6c)."""
    for player in game.in_turn_order():
        reasons = {
            "no-life": player.life <= 0 and not statics.ruled(game, "survives_no_life", player),
            "empty-library": player in game.state(FailedDraws).players,
            "poison": player.counters.get("poison", 0) >= 10,
            "commander-damage": any(damage >= 21 for damage in player.state(CommanderDamage).taken.values()),
        }
        for name, applies in reasons.items():
            if applies and not statics.ruled(game, "cant_lose", player):
                yield Action(name, player, [Event("loses_game", player=player)])


def strays_cease(game: Game) -> Iterator[Action]:
    """Tokens and copies cease to exist where they cannot stay (704.5d, 704.5e)."""
    strays = [each for each in game.state(Strays).objects if not each.gone]
    game.state(Strays).objects.clear()
    if game.edition.phased_out_tokens_cease:
        strays += (each for each in game.phased_out if each.piece.nature == "token")
    for each in strays:
        name = "token-ceases" if each.piece.nature == "token" else "copy-ceases"
        yield Action(name, each, change=partial(zones.take_out, game, each))


def creatures_die(game: Game) -> Iterator[Action]:
    """No toughness, lethal damage or deathtouch kills a creature (704.5f to 704.5h)."""
    touched = game.state(Deathtouch).damaged
    for creature in _with(game, "Creature"):
        toughness = creature.now.toughness
        if toughness <= 0:
            yield from to_graveyard("zero-toughness", [creature])
        elif not creature.has("indestructible"):
            if creature.damage >= toughness:
                yield Action("lethal-damage", creature, zones.destruction(game, creature))
            if creature in touched:
                yield Action("deathtouch", creature, zones.destruction(game, creature))


def no_loyalty(game: Game) -> Iterator[Action]:
    """A planeswalker with no loyalty goes to the graveyard (704.5i)."""
    return to_graveyard(
        "no-loyalty", (each for each in _with(game, "Planeswalker") if not each.counters.get("loyalty"))
    )


def _clashes(
    permanents: Iterable[GameObject], keys: Callable[[GameObject], Iterable[Hashable]]
) -> list[list[GameObject]]:
    groups: dict[Hashable, list[GameObject]] = {}
    for permanent in permanents:
        for key in keys(permanent):
            groups.setdefault(key, []).append(permanent)
    return [group for group in groups.values() if len(group) > 1]


def _all_but_chosen(game: Game, groups: list[list[GameObject]]) -> Iterator[GameObject]:
    """The controllers choose in turn order."""
    for player in game.in_turn_order():
        for group in groups:
            if group[0].controller is player:
                kept = decisions.keep(game, player, group)
                yield from (each for each in group if each is not kept)


def _all_but_first(group: list[GameObject], rank: Callable[[GameObject], int]) -> list[GameObject]:
    """All of them, if the first place is tied."""
    first, second, *_ = ranked = sorted(group, key=rank)
    return ranked if rank(first) == rank(second) else ranked[1:]


def planeswalker_uniqueness(game: Game) -> Iterator[Action]:
    """A player keeps one planeswalker of each type (704.5j of 2014)."""
    if game.edition.planeswalker_uniqueness:
        groups = _clashes(
            _with(game, "Planeswalker"),
            lambda each: [
                (each.controller, word) for word in sorted(each.now.types) if sort_of(word) == "Planeswalker"
            ],
        )
        yield from to_graveyard("planeswalker-uniqueness", _all_but_chosen(game, groups))


def legend_rule(game: Game) -> Iterator[Action]:
    """Of legends with one name, one stays (704.5j)."""
    legends = [
        each
        for each in _with(game, "Legendary")
        if each.name and not statics.ruled(game, "ignores_legend_rule", each)
    ]
    if game.edition.legend_kept == "chosen":
        groups = _clashes(legends, lambda each: [(each.controller, each.name)])
        yield from to_graveyard("legend-rule", _all_but_chosen(game, groups))
        return

    def age(legend: GameObject) -> int:
        _, since = game.state(Seniority).legends[legend]
        return legend.entered if game.edition.legend_kept == "earliest" else since

    for group in _clashes(legends, lambda each: [each.name]):
        yield from to_graveyard("legend-rule", _all_but_first(group, age))


def world_rule(game: Game) -> Iterator[Action]:
    """704.5k. Each is held against the others within its controller's range (801.12)."""
    worlds = _with(game, "World")
    since = game.state(Seniority).worlds

    def is_superseded(world: GameObject) -> bool:
        others = (each for each in worlds if each is not world and world.controller.reaches(each))
        return any(since[each] >= since[world] for each in others)

    return to_graveyard("world-rule", filter(is_superseded, worlds))


def illegal_attachments(game: Game) -> Iterator[Action]:
    """704.5m, 704.5n, 704.5p. An Aura that is also a creature comes off first, and goes a check later."""
    for each in game.battlefield:
        host = each.attached_to
        if host is None and "Aura" not in each.derived.types:
            continue
        if host is not None and attachment.can_be_attached(each, host):
            continue
        hooks = (keyword.illegal_host(each) for keyword in keywords_of(each) if keyword.illegal_host)
        if instead := next(filter(None, hooks), None):
            yield Action("unattach", each, change=instead)
        elif each.is_a("Aura") and (host is None or attachment.is_attachable(each)):
            yield from to_graveyard("aura-falls", [each])
        else:
            yield Action("unattach", each, change=partial(attachment.unattach, each))


def counters_cancel(game: Game) -> Iterator[Action]:
    """+1/+1 and -1/-1 counters cancel in pairs (704.5q)."""
    for each in game.battlefield if game.edition.counters_cancel else ():
        if pairs := min(each.counters.get("+1/+1", 0), each.counters.get("-1/-1", 0)):
            yield Action(
                "counters-cancel", each, [events.counters(each, kind, -pairs) for kind in ("+1/+1", "-1/-1")]
            )


def counter_limits(game: Game) -> Iterator[Action]:
    """Counters beyond a permanent's limit are removed (704.5r)."""
    for each in game.battlefield:
        for limit in statics.rules(game, "counter_limit", each) if each.counters else ():
            kind = limit.rule.word or ""
            if (excess := each.counters.get(kind, 0) - limit.amount) > 0:
                yield Action("counter-limit", each, [events.counters(each, kind, -excess)])


def chapters(ability: v.Ability) -> list[int]:
    """The chapter numbers of an ability (714.2)."""
    return (
        [on.reaching for on in ability.on if on.reaching and on.counter == "lore"]
        if isinstance(ability, v.Triggered)
        else []
    )


def final_chapter(saga: GameObject) -> int:
    return max((chapter for held in saga.now.abilities.held for chapter in chapters(held.ability)), default=0)


def sagas_end(game: Game) -> Iterator[Action]:
    """A Saga is sacrificed once its last chapter has left the stack (704.5s)."""
    for saga in _with(game, "Saga"):
        telling = any(
            context.source is saga and chapters(ability) for ability, context in triggers.under_way(game)
        )
        final = final_chapter(saga)
        if (
            (final or game.edition.chapterless_sagas_end)
            and final <= saga.counters.get("lore", 0)
            and not telling
        ):
            yield Action("saga-ends", saga, [zones.move(saga, "graveyard", "sacrifices")])


def dungeons_end(game: Game) -> Iterator[Action]:
    """A dungeon is completed once the ability of its last room has left the stack (704.5t)."""
    for player in game.players:
        if dungeons.is_through(game, player):
            yield Action("dungeon-ends", player, change=partial(dungeons.complete, game, player))


def battles(game: Game) -> Iterator[Action]:
    """A battle with no defense goes, and one without a fit protector gets another (704.5v to 704.5x)."""
    edition = game.edition
    for battle in _with(game, "Battle"):
        triggered = any(context.source is battle for _, context in triggers.under_way(game))
        is_siege = battle.is_a("Siege")
        waits = is_siege or edition.every_battle_waits_for_its_triggers
        if not battle.counters.get("defense") and not (waits and triggered):
            yield from to_graveyard("no-defense", [battle])
        unprotected = (
            battle.protector is None or battle.protector.left
        ) and battle not in game.combat.attackers.values()
        if is_siege:
            unfit = battle.protector is battle.controller
        else:
            in_game = battle.protector is not None and not battle.protector.left
            unfit = (
                in_game
                and battle.protector is not battle.controller
                and not edition.only_sieges_replace_an_unfit_protector
            )
        if unprotected or unfit:
            yield Action("battle-protector", battle, change=partial(entering.choose_protector, game, battle))


def role_rule(game: Game) -> Iterator[Action]:
    """Of one player's Roles on a permanent, the newest stays (704.5y)."""
    roles = (each for each in _with(game, "Role") if each.attached_to)
    for group in _clashes(roles, lambda each: [(each.controller, each.attached_to)]):
        yield from to_graveyard("role-rule", sorted(group, key=lambda each: each.timestamp)[:-1])


def speed_starts(game: Game) -> Iterator[Action]:
    """A player with no speed gets a speed of 1 (704.5z)."""
    starters = {
        each.controller
        for each in game.battlefield
        if "start your engines" in each.derived.abilities.keywords
    }
    for player in game.in_turn_order():
        if player in starters and not player.speed:
            yield Action("start-speed", player, change=partial(setattr, player, "speed", 1))


def commanders_return(game: Game) -> Iterator[Action]:
    """A commander just put into a graveyard or exile may go to the command zone (704.6d)."""
    for zone in ("graveyard", "exile"):
        for card in game.zone(zone) if zone not in game.edition.commander_moves_replaced else ():
            if (
                card.piece.commander
                and card.entered > game.state(LastCheck).time
                and decisions.may(game, card.owner, card)
            ):
                yield Action("commander-returns", card, [zones.move(card, "command")])


def schemes_return(game: Game) -> Iterator[Action]:
    """A scheme that has done its work goes to the bottom of its deck (704.6e)."""
    for scheme in game.command:
        if not scheme.is_a("Scheme") or scheme.face_down or scheme.is_a("Ongoing"):
            continue
        busy = [context.source for _, context in triggers.under_way(game) if context.source.is_a("Scheme")]
        if not (busy if game.edition.schemes_wait_for_each_other else scheme in busy):
            yield Action("scheme-returns", scheme, change=partial(archenemy.abandon, game, scheme))


CHECKS = (
    players_lose,
    strays_cease,
    creatures_die,
    no_loyalty,
    planeswalker_uniqueness,
    legend_rule,
    world_rule,
    illegal_attachments,
    counters_cancel,
    counter_limits,
    sagas_end,
    dungeons_end,
    battles,
    role_rule,
    speed_starts,
    commanders_return,
    schemes_return,
)
# These need not be made unless some permanent has the type.
_CONCERNS: dict[object, str] = {
    creatures_die: "Creature",
    no_loyalty: "Planeswalker",
    planeswalker_uniqueness: "Planeswalker",
    legend_rule: "Legendary",
    world_rule: "World",
    sagas_end: "Saga",
    battles: "Battle",
    role_rule: "Role",
}
