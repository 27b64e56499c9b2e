"""Faults in declaring attackers and blockers, in leaving combat, and in combat damage."""

from dataclasses import replace

from mtg_oracle.combat import assignment, blockers, declaration, requirements
from mtg_oracle.events import consequences
from mtg_oracle.queries import statics
from mtg_oracle.stack import cost_parts
from mtg_oracle.state import removal_from_combat as removal
from mtg_oracle.state.objects import GameObject
from support.wrong_engines.faults import fault, memory, pretending, variant


@fault("702.2c 702.19b", assignment, "has_lethal_damage")
def trample_ignores_deathtouch(real, recipient, own, together):
    """A deathtouch attacker owes its blocker as much damage as any other would."""
    has = GameObject.has
    with pretending(GameObject, "has", lambda it, keyword: keyword != "deathtouch" and has(it, keyword)):
        return real(recipient, own, together)


@fault("702.19b", assignment, "has_lethal_damage")
def trample_ignores_marked_damage(real, recipient, own, together):
    """A wounded blocker soaks up its whole toughness."""
    if not isinstance(recipient, GameObject):
        return real(recipient, own, together)
    with pretending(recipient, "damage", 0):
        return real(recipient, own, together)


@variant("702.19b", assignment, "has_lethal_damage")
def trample_ignores_other_attackers(real, recipient, own, together):
    """Each attacker must deal lethal damage to a shared blocker all by itself."""
    return real(recipient, own, [own])


@fault("506.4 702.19d", assignment, "assignment_of")
def removed_blocker_is_assigned_damage(real, game, creature):
    """An attacker goes on fighting everything that was declared as its blocker."""
    own = real(game, creature)
    if creature in game.combat.blocked_by:
        blocks = (each for each in game.turn.history if each.kind == "blocks" and each.other is creature)
        own.creatures = list(dict.fromkeys([*own.creatures, *(each.subject for each in blocks)]))
    return own


@fault("510.4", assignment, "choose_shares")
def first_assignment_is_reused(real, game, player, own, together):
    """A double striker divides its second blow as it did the first."""
    key = (game.combat, own.source)
    if key not in memory(game):
        memory(game)[key] = real(game, player, own, together)
    return memory(game)[key]


@fault("510.4", assignment, "dealers")
def second_step_reads_current_first_strike(real, game):
    """Who strikes second depends on who has first strike now, and not on who has struck."""
    if game.turn.step == "first_strike_damage":
        return real(game)
    fighters = assignment.fighters(game)
    return [each for each in fighters if not each.has("first strike") or each.has("double strike")]


@fault("510.1c 510.1d", assignment, "is_in_order")
def assignment_order_is_enforced(real, game, own, together):
    """A later blocker may be damaged only once the earlier ones have lethal damage, in every edition."""
    with pretending(game, "edition", replace(game.edition, damage_assignment_order=True)):
        return real(game, own, together)


@fault("509.1h 510.1c", removal, "stop_fighting")
def attacker_becomes_unblocked(real, game, creature):
    """An attacker hits the player when its last blocker has gone."""
    blocked = list(game.combat.blockers.get(creature, ()))
    real(game, creature)
    for attacker in blocked:
        if not game.combat.blocked_by[attacker]:
            del game.combat.blocked_by[attacker]


@fault("508.1c 508.1d", declaration, "is_forbidden")
def requirement_beats_restriction(real, game, name, pair):
    """A creature that must attack or block does so even though it is forbidden to."""
    must = "must_attack" if name == "cant_attack" else "must_block"
    return real(game, name, pair) and not statics.ruled(game, must, pair[0])


@variant("508.1d 509.1c", requirements, "could_obey_more")
def conflicting_requirements_allow_nothing(real, game, declared, demands, free, capacity, allowed):
    """Every requirement has to be obeyed, even where they cannot all be."""
    reachable = [each for each in demands if not each.isdisjoint(free)]
    return requirements.obeyed(reachable, declared) < len(reachable)


@fault("508.1d 509.1c", requirements, "could_obey_more")
def one_requirement_is_enough(real, game, declared, demands, *rest):
    """A declaration that obeys any requirement is accepted, though it could obey more."""
    return not requirements.obeyed(demands, declared) and real(game, declared, demands, *rest)


@fault("508.1d", declaration, "free_pairs")
def requirement_forces_a_payment(real, game, name, possible, declared):
    """A creature that must attack has to be paid for."""
    return list(possible) if name == "cant_attack" else real(game, name, possible, declared)


@variant("508.1d", declaration, "is_forbidden")
def requirement_forbids_a_payment(real, game, name, pair):
    """A creature that must attack may not where that has a price."""
    if name == "cant_attack" and statics.ruled(game, "must_attack", pair[0]):
        return bool(declaration.restrictions(game, name, pair))
    return real(game, name, pair)


@fault("302.6 508.1a", consequences, "change_controller")
def stolen_creature_is_ready(real, game, permanent):
    """A change of control does not bring summoning sickness."""
    with pretending(permanent, "summoning_sick", permanent.summoning_sick):
        real(game, permanent)


@variant("302.6 508.1a", cost_parts, "is_summoning_sick")
def animated_permanent_is_ready(real, permanent):
    """Only printed creatures are ever summoning sick."""
    return real(permanent) and "Creature" in permanent.base.types


@fault("506.4", removal, "remove_the_unfit")
def noncreature_stays_in_combat(real, game):
    """An attacker or blocker that stops being a creature fights on."""
    with pretending(removal, "stop_fighting", lambda *_: None):
        real(game)


@variant("506.4", consequences, "change_controller")
def stolen_creature_stays_in_combat(real, game, permanent):
    """An attacker or blocker fights on under its new controller."""
    with pretending(removal, "remove_from_combat", lambda *_: None):
        real(game, permanent)


def _attacking(game, permanent):
    return [attacker for attacker, defender in game.combat.attackers.items() if defender is permanent]


@fault("506.4c", removal, "stop_being_attacked")
def attackers_leave_with_the_planeswalker(real, game, permanent):
    """Creatures stop attacking when what they attack has gone."""
    for attacker in _attacking(game, permanent):
        removal.remove_from_combat(game, attacker)


@variant("506.4c", removal, "stop_being_attacked")
def attackers_turn_on_the_player(real, game, permanent):
    """Creatures hit the defending player when what they attack has gone."""
    for attacker in _attacking(game, permanent):
        game.combat.attackers[attacker] = game.combat.defending[attacker]


@fault("509.1b 509.1h", removal, "remove_the_unfit")
def late_evasion_undoes_a_block(real, game):
    """A block is judged again whenever anything changes."""
    real(game)
    combat = game.combat
    for attacker, theirs in list(combat.blocked_by.items()):
        for blocker in [each for each in theirs if blockers.evades(game, attacker, each)]:
            removal.remove_from_combat(game, blocker)
            if not theirs:
                del combat.blocked_by[attacker]


@variant("506.4b", assignment, "dealers")
def tapped_blocker_deals_no_damage(real, game):
    """As before 1999, tapping a blocker disarms it."""
    return [each for each in real(game) if not (each.tapped and each in game.combat.blockers)]
