"""Removal from combat (506.4)."""

from mtg_oracle.state.combat import Combat
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject


def remove_from_combat(game: Game, permanent: GameObject) -> None:
    """What it blocked stays blocked (509.1h), and what attacked it attacks nothing (506.4c)."""
    stop_fighting(game, permanent)
    stop_being_attacked(game, permanent)


def stop_fighting(game: Game, creature: GameObject) -> None:
    combat = game.combat
    if creature in combat.attackers or creature in combat.blockers:
        game.note("removed-from-combat", permanent=creature)
    combat.attackers.pop(creature, None)
    combat.bands.pop(creature, None)
    for blocker in combat.blocked_by.pop(creature, ()):
        combat.blockers[blocker].remove(creature)
    for attacker in combat.blockers.pop(creature, ()):
        combat.blocked_by[attacker].remove(creature)


def stop_being_attacked(game: Game, permanent: GameObject) -> None:
    attackers = game.combat.attackers
    for attacker, defender in attackers.items():
        if defender is permanent:
            attackers[attacker] = None


def leave_battlefield(game: Game, permanent: GameObject) -> None:
    """Its last known information says what it was doing."""
    if game.combat.had_attackers:
        roles = (("attacking", game.combat.attackers), ("blocking", game.combat.blockers))
        permanent.designations |= {role for role, creatures in roles if permanent in creatures}
        remove_from_combat(game, permanent)


def can_fight(permanent: GameObject) -> bool:
    """Whether it can be an attacking or blocking creature at all (506.3, 506.3f, 506.3g)."""
    return permanent.is_a("Creature") and not permanent.is_a("Battle")


def remove_the_unfit(game: Game) -> None:
    """Those that are no longer what they must be to fight or to be attacked (506.4d)."""
    combat = game.combat
    for creature in (*combat.attackers, *combat.blockers):
        if not can_fight(creature):
            stop_fighting(game, creature)
    for attacker, defender in list(combat.attackers.items()):
        if isinstance(defender, GameObject):
            if defender.is_a("Battle") and defender.protector and not game.edition.new_protector_ends_attack:
                combat.defending[attacker] = defender.protector  # 508.5
            protected = defender.is_a("Battle") and defender.protector is combat.defending[attacker]
            if not protected and not (
                defender.is_a("Planeswalker") and defender.controller is combat.defending[attacker]
            ):
                stop_being_attacked(game, defender)


def end_combat(game: Game) -> None:
    """Everything is removed from combat (511.3)."""
    game.combat = Combat()
    game.touch()
