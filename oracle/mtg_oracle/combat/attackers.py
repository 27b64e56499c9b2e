"""Declaring attackers (508)."""

from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import record_of
from mtg_oracle.combat import banding, declaration, requirements
from mtg_oracle.combat.declaration import defending_player
from mtg_oracle.combat.requirements import Pair, Requirement
from mtg_oracle.events import performing as events
from mtg_oracle.queries import statics, teams
from mtg_oracle.stack import cost_parts, costs
from mtg_oracle.state import decisions
from mtg_oracle.state import removal_from_combat as removal
from mtg_oracle.state.context import Context, Event, ResolvedEffect
from mtg_oracle.state.decisions import Decision
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject, Player

_STEPS_WITH_ATTACKERS = (
    "declare_attackers",
    "declare_blockers",
    "first_strike_damage",
    "combat_damage",
    "end_combat",
)
_EXERTED = v.Rule("doesnt_untap", condition="your_turn")


def declare_attackers(game: Game) -> None:
    player = game.active
    creatures = [each for each in game.battlefield if each.controller is player and each.is_a("Creature")]
    if player.left or not creatures:
        return
    game.combat.had_to_attack = frozenset(
        each for each in creatures if statics.ruled(game, "must_attack", each) or goaders(game, each)
    )
    defenders = possible_defenders(game)
    possible = [
        (each, defender) for each in creatures for defender in defenders if can_attack(game, each, defender)
    ]
    able = list(dict.fromkeys(creature for creature, _ in possible))
    decision = Decision(
        "attack", player, lambda answer: is_legal(game, answer, possible), None, able, 0, len(able)
    )
    declared: list[Pair] = decisions.ask(game, decision)
    if not declared:
        return
    for defending in game.defending_players():
        teams.must_stand_alone(defending, "the combined defense")
    banding.announce_bands(game, dict(declared))
    due = _bill(game, declared)
    taps = [events.about("taps", creature) for creature in _tapping(declared)]
    for event in taps:
        event.rule = "attacking-taps"
    events.perform(game, taps)
    exerted = [each for each, _ in declared if _is_exerted(game, each)]
    _offer_keyword_costs([each for each, _ in declared])
    declaration.pay(due)
    declared = [pair for pair in declared if pair[0].is_permanent and pair[0].controller is player]  # 508.1k
    for creature, defender in declared:
        _make_attacker(game, creature, defender)
    game.combat.bands = {
        each: band for each, band in game.combat.bands.items() if each in game.combat.attackers
    }
    attacks = [Event("attacks", creature, defender, player, 1) for creature, defender in declared]
    events.commit(game, attacks + [events.about("exerts", each) for each in exerted])


def _offer_keyword_costs(declared: Sequence[GameObject]) -> None:
    for creature in declared:
        for held in creature.now.abilities.held:
            if isinstance(held.ability, v.Keyword) and (offer := record_of(held.ability).as_it_attacks):
                offer(creature, declared)


def goaders(game: Game, creature: GameObject) -> set[Player]:
    """Each counts once (701.15d)."""
    lasting = {each.context.you for each in game.lasting if each.goaded is creature}
    return lasting | {each.active.context.you for each in statics.rules(game, "goaded", creature)}


def _is_exerted(game: Game, creature: GameObject) -> bool:
    """An optional cost to attack (508.1g, 701.43)."""
    if not (statics.ruled(game, "may_exert", creature) and decisions.may(game, game.active, creature)):
        return False
    exert(creature, game.active)
    return True


def exert(permanent: GameObject, player: Player) -> None:
    game = permanent.game
    context = Context(game, permanent, player)
    game.lasting.append(
        ResolvedEffect(context, "next_untap", game.tick(), game.turn.number, ability=_EXERTED)
    )
    game.touch()


def possible_defenders(game: Game) -> list[Entity]:
    """The defending players, their planeswalkers, and the battles that they protect (506.2, 508.1b)."""
    players = game.defending_players()
    attackable = (each for each in game.battlefield if each.is_a("Planeswalker") or each.is_a("Battle"))
    return [*players, *(each for each in attackable if defending_player(each) in players)]


def can_attack(game: Game, creature: GameObject, defender: Entity) -> bool:
    """Whether it is able to attack, and not forbidden to (508.1a, 508.1c)."""
    if not declaration.is_ready(creature, game.active):
        return False
    if cost_parts.is_summoning_sick(creature) and not statics.ruled(game, "attacks_as_if_hasty", creature):
        return False
    if _stays_home(game, creature) and not statics.ruled(game, "ignores_defender", creature):
        return False
    return not declaration.is_forbidden(game, "cant_attack", (creature, defender))


def _stays_home(game: Game, creature: GameObject) -> bool:
    """702.3b. Where being a Wall forbids attacking, a Wall's printed defender is no more than that rule."""
    if game.edition.walls_cannot_attack:
        return creature.is_a("Wall") or (creature.has("defender") and "Wall" not in creature.copiable.types)
    return creature.has("defender")


def is_legal(game: Game, declared: Sequence[Pair], possible: Sequence[Pair]) -> bool:
    if len({creature for creature, _ in declared}) < len(declared) or not set(declared) <= set(possible):
        return False
    limits = declaration.limits(game, "cant_attack_alone", "most_attacking")
    due = _bill(game, declared)
    if not limits.allow(declared) or (due and not costs.can_pay(due)):
        return False
    free = declaration.free_pairs(game, "cant_attack", possible, declared)
    return not requirements.could_obey_more(
        game, declared, attack_requirements(game, possible), free, lambda _: 1, limits
    )


def attack_requirements(game: Game, possible: Sequence[Pair]) -> list[Requirement]:
    attacks: dict[GameObject, list[Pair]] = {}
    for pair in possible:
        attacks.setdefault(pair[0], []).append(pair)
    found: list[Requirement] = []
    for creature, pairs in attacks.items():
        for must in statics.rules(game, "must_attack", creature):
            found.append(frozenset(pair for pair in pairs if must.covers(pair[1])))
        for goader in goaders(game, creature):  # 701.15b
            others = (pair for pair in pairs if isinstance(pair[1], Player) and pair[1] is not goader)
            found += (frozenset(pairs), frozenset(others))
    return found


def _tapping(declared: Sequence[Pair]) -> list[GameObject]:
    """Attacking taps a creature, unless it has vigilance (508.1f, 702.20b)."""
    return [creature for creature, _ in declared if not creature.has("vigilance")]


def _bill(game: Game, declared: Sequence[Pair]) -> "costs.TotalCost | None":
    return declaration.total_cost(game, game.active, "cant_attack", declared, _tapping(declared))


def _make_attacker(game: Game, creature: GameObject, defender: Entity) -> None:
    player = defending_player(defender)
    assert player
    game.combat.attackers[creature], game.combat.defending[creature] = defender, player
    game.combat.last_attacked[creature] = defender
    game.combat.had_attackers = True


def enter_attacking(game: Game, arrivals: Sequence[GameObject], like: Sequence[GameObject] = ()) -> None:
    """With `like`, they attack what that did."""
    set_attacking(game, arrivals, [game.combat.last_attacked.get(model) for model in like] if like else None)


def set_attacking(game: Game, creatures: Sequence[GameObject], among: Sequence[Entity | None] | None) -> None:
    """They attack, without being declared, only what can still be attacked (506.3, 508.4)."""
    if game.turn.step not in _STEPS_WITH_ATTACKERS:
        return
    defenders = [each for each in possible_defenders(game) if among is None or each in among]
    for creature in creatures:
        if removal.can_fight(creature) and creature.controller is game.active:
            choose_defender(game, game.active, creature, creature, defenders)


def choose_defender(
    game: Game, player: Player, source: GameObject, creature: GameObject, defenders: Sequence[Entity]
) -> None:
    """No requirement or restriction on declaring applies (508.4c, 508.7b)."""
    for defender in decisions.pick(game, player, source, defenders, 1, 1):
        _make_attacker(game, creature, defender)
    game.touch()
