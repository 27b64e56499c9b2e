"""Declaring blockers (509)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import starmap

from mtg_oracle.combat import banding, declaration, requirements
from mtg_oracle.combat.requirements import Limits, Pair, Requirement
from mtg_oracle.events import performing as events
from mtg_oracle.queries import protection, statics
from mtg_oracle.queries.keyword_hooks import evasion_ignored, keywords_of
from mtg_oracle.stack import costs
from mtg_oracle.state import decisions
from mtg_oracle.state import removal_from_combat as removal
from mtg_oracle.state.context import Event
from mtg_oracle.state.decisions import Decision
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject, Player


def declare_blockers(game: Game) -> None:
    """Each defending player in turn order (802.4)."""
    combat = game.combat
    blocks = [pair for player in game.opponents(game.active) for pair in _declare(game, player)]
    combat.blocks_declared = True
    happened: list[Event] = []
    for blocker, attacker in _with_bands(game, blocks):
        if blocker.is_permanent and attacker in combat.attackers:  # 509.1g
            combat.blockers.setdefault(blocker, []).append(attacker)
            combat.blocked_by.setdefault(attacker, []).append(blocker)
            happened += (
                events.about("blocks", blocker, attacker, 1),
                events.about("becomes_blocked", attacker, blocker, 1),
            )
    happened += (
        events.about("unblocked", each) for each in combat.attackers if each not in combat.blocked_by
    )
    events.commit(game, happened)


def _with_bands(game: Game, blocks: Sequence[Pair]) -> list[tuple[GameObject, GameObject]]:
    """To block one is to block its whole band, whether or not the others could be blocked (702.22h)."""
    extended = (
        (blocker, member)
        for blocker, attacker in blocks
        if isinstance(attacker, GameObject)
        for member in banding.band_of(game, attacker)
    )
    return list(dict.fromkeys(extended))


def _declare(game: Game, player: Player) -> list[Pair]:
    attackers = [each for each in game.combat.attackers if game.combat.defending[each] is player]
    creatures = [each for each in game.battlefield if each.controller is player and each.is_a("Creature")]
    if not attackers or not creatures:
        return []
    possible: list[Pair] = [
        (each, attacker)
        for each in creatures
        for attacker in attackers
        if can_block(game, player, each, attacker)
    ]
    able = list(dict.fromkeys(blocker for blocker, _ in possible))
    decision = Decision(
        "block", player, lambda answer: is_legal(game, player, answer, possible), None, able, 0, len(able)
    )
    declared: list[Pair] = decisions.ask(game, decision)
    declaration.pay(declaration.total_cost(game, player, "cant_block", declared, ()))
    return declared


def can_block(game: Game, player: Player, blocker: GameObject, attacker: GameObject) -> bool:
    """Whether it is able to block that attacker, and not forbidden to (509.1a, 509.1b)."""
    if not declaration.is_ready(blocker, player) or declaration.is_forbidden(
        game, "cant_block", (blocker, attacker)
    ):
        return False
    return not evades(game, attacker, blocker)


def evades(game: Game, attacker: GameObject, blocker: GameObject) -> bool:
    ignored = evasion_ignored(attacker, blocker)
    evasions = (each for each in keywords_of(attacker) if each.name not in ignored)
    if any(each.blockable_by and not each.blockable_by(attacker, blocker) for each in evasions):
        return True
    if any(each.can_block and not each.can_block(blocker, attacker) for each in keywords_of(blocker)):
        return True
    if protection.is_protected(attacker, blocker):  # 702.16f
        return True
    return any(ban.covers(blocker) for ban in statics.rules(game, "cant_be_blocked", attacker))


def capacity(blocker: GameObject) -> int:
    return 1 + sum(each.amount for each in statics.rules(blocker.game, "extra_blocks", blocker))


def is_legal(game: Game, player: Player, declared: Sequence[Pair], possible: Sequence[Pair]) -> bool:
    if len(set(declared)) < len(declared) or not set(declared) <= set(possible):
        return False
    if any(
        count > capacity(blocker) for blocker, count in Counter(blocker for blocker, _ in declared).items()
    ):
        return False
    limits = _limits(game)
    due = declaration.total_cost(game, player, "cant_block", declared, ())
    if not limits.allow(declared) or (due and not costs.can_pay(due)):
        return False
    free = declaration.free_pairs(game, "cant_block", possible, declared)
    return not requirements.could_obey_more(
        game, declared, block_requirements(game, possible), free, capacity, limits
    )


def _limits(game: Game) -> Limits:
    """Those on the blockers as a whole, and those on how many block one attacker (702.111b)."""
    whole = declaration.limits(game, "cant_block_alone", "most_blocking")

    @cache
    def is_too_few(attacker: GameObject, count: int) -> bool:
        fewest = statics.rules(game, "fewest_blockers", attacker)
        return (count == 1 and attacker.has("menace")) or any(count < each.amount for each in fewest)

    @cache
    def is_too_many(attacker: GameObject, count: int) -> bool:
        return any(count > each.amount for each in statics.rules(game, "most_blockers", attacker))

    return Limits(
        lambda blocks: any(starmap(is_too_few, _counts(blocks))) or whole.too_few(blocks),
        lambda blocks: any(starmap(is_too_many, _counts(blocks))) or whole.too_many(blocks),
    )


def _counts(blocks: Sequence[Pair]) -> Iterable[tuple[Entity, int]]:
    counts: dict[Entity, int] = {}
    for _, attacker in blocks:
        counts[attacker] = counts.get(attacker, 0) + 1
    return counts.items()


def block_requirements(game: Game, possible: Sequence[Pair]) -> list[Requirement]:
    found: list[Requirement] = []
    for blocker in dict.fromkeys(blocker for blocker, _ in possible):
        for must in statics.rules(game, "must_block", blocker):
            found.append(frozenset(pair for pair in possible if pair[0] is blocker and must.covers(pair[1])))
    for attacker in dict.fromkeys(attacker for _, attacker in possible):
        pairs = [pair for pair in possible if pair[1] is attacker]
        for must in statics.rules(game, "must_be_blocked", attacker):
            found.append(frozenset(pair for pair in pairs if must.covers(pair[0])))
        for must in statics.rules(game, "all_must_block", attacker):
            bound = (pair for pair in pairs if must.active.controller.reaches(pair[0]))  # 801.10
            found += (frozenset({pair}) for pair in bound if must.covers(pair[0]))
    return found


def enter_blocking(game: Game, arrivals: Sequence[GameObject], attacker: GameObject) -> None:
    """They are blocking, but never blocked, and no restriction applies (506.3, 509.4)."""
    combat = game.combat
    for creature in arrivals:
        if (
            attacker in combat.attackers
            and removal.can_fight(creature)
            and creature.controller is combat.defending[attacker]
        ):
            combat.blockers[creature] = list(banding.band_of(game, attacker))
            events.commit(game, [_add_blocker(game, each, creature) for each in combat.blockers[creature]])


def _add_blocker(game: Game, attacker: GameObject, blocker: GameObject) -> Event:
    blocked_by = game.combat.blocked_by
    event = events.about("becomes_blocked", attacker, blocker, 1)
    event.total = len(blocked_by.get(attacker, ())) or int(attacker in blocked_by)
    blocked_by.setdefault(attacker, []).append(blocker)
    return event


def become_blocked(game: Game, attackers: Sequence[GameObject]) -> None:
    """By an effect, with no blocker (509.1h), and with them their bands (702.22i)."""
    combat = game.combat
    members = dict.fromkeys(member for each in attackers for member in banding.band_of(game, each))
    newly = [each for each in members if each in combat.attackers and each not in combat.blocked_by]
    combat.blocked_by.update({each: [] for each in newly})
    events.commit(game, [Event("becomes_blocked", each, player=each.controller) for each in newly])
