"""Assigning and dealing combat damage (510)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mtg_oracle.combat import banding
from mtg_oracle.events import damage
from mtg_oracle.queries import statics
from mtg_oracle.stack import targets
from mtg_oracle.state import decisions
from mtg_oracle.state.decisions import Decision
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject, Player, in_game

Assigned = tuple[GameObject, Entity, int]
Shares = Mapping[Entity, int]


@dataclass(slots=True)
class StackedDamage:
    """Combat damage on the stack, in the editions that put it there."""

    assigned: Sequence[tuple[GameObject, Entity, int]] = ()  # source, recipient, amount


@dataclass(eq=False, slots=True)
class Assignment:
    """One creature's damage. Each recipient beyond the creatures needs lethal damage on all before it."""

    source: GameObject
    amount: int
    creatures: Sequence[GameObject]  # in damage assignment order
    beyond: Sequence[Entity] = ()
    shares: Shares | None = None
    banded: bool = False  # the creatures' controller divides it, in no order (702.22j, 702.22k)

    @property
    def recipients(self) -> list[Entity]:
        return [*self.creatures, *self.beyond]


def fighters(game: Game) -> list[GameObject]:
    return [*game.combat.attackers, *game.combat.blockers]


def strikes_first(creature: GameObject) -> bool:
    return creature.has("first strike") or creature.has("double strike")


def dealers(game: Game) -> list[GameObject]:
    """Who deals damage in this step (510.4)."""
    combat = game.combat
    if game.turn.step == "first_strike_damage":
        combat.struck_first = set(filter(strikes_first, fighters(game)))
        return [each for each in fighters(game) if each in combat.struck_first]
    return [each for each in fighters(game) if each not in combat.struck_first or each.has("double strike")]


def combat_damage(game: Game) -> None:
    """Attackers assign, then blockers (510.1), and all is dealt at once (510.2)."""
    creatures = dealers(game)
    assigned = [each for player in game.in_turn_order() for each in _assign_all(game, player, creatures)]
    game.note("damage-assigned", assigned=assigned)
    if not game.edition.combat_damage_uses_stack:
        damage.deal(game, [damage.proposal(*each, combat=True) for each in assigned])
    elif assigned:
        entry = game.new_object(game.new_piece(game.active, "none"), "stack")
        entry.kind, entry.state(StackedDamage).assigned = "combat_damage", assigned
        targets.put_on_stack(game, entry)


def deal_stacked(game: Game, assigned: Sequence[Assigned]) -> None:
    """As assigned, whatever has become of the sources (310.4 of 2000 and 2003)."""
    can_be_hit = in_game if game.edition.stacked_damage_hits_noncreatures else damage.can_be_dealt_damage
    damage.deal(game, [damage.proposal(*each, combat=True) for each in assigned if can_be_hit(each[1])])


def _assign_all(game: Game, player: Player, creatures: Sequence[GameObject]) -> list[Assigned]:
    """A player's assignments are judged together (510.1e), so those with no choice come first."""
    theirs = [assignment_of(game, each) for each in creatures if each.controller is player]
    theirs = [each for each in theirs if each.amount > 0 and each.recipients]
    for each in theirs:
        each.banded = banding.takes_over_assignment(game, each.creatures)
    for each in sorted(
        theirs, key=lambda each: (len(each.recipients) > 1, not each.banded, bool(each.beyond))
    ):
        chooser = each.creatures[0].controller if each.banded else player
        each.shares = choose_shares(game, chooser, each, theirs)
    return [(each.source, to, share) for each in theirs for to, share in (each.shares or {}).items() if share]


def assignment_of(game: Game, creature: GameObject) -> Assignment:
    """What a creature may assign its combat damage to (510.1a to 510.1d, 702.19)."""
    combat = game.combat
    amount = (
        creature.now.toughness
        if statics.ruled(game, "assigns_by_toughness", creature)
        else creature.now.power
    )
    if statics.ruled(game, "assigns_no_damage", creature):
        amount = 0
    if creature not in combat.attackers:
        return Assignment(creature, amount, combat.blockers[creature])
    defender = combat.attackers[creature]
    beyond = [defender] if defender and in_game(defender) else []
    tramples_over = creature.has("trample over planeswalkers")
    if tramples_over and (
        defender is None or (isinstance(defender, GameObject) and defender.is_a("Planeswalker"))
    ):
        beyond.append(combat.defending[creature])
    if creature not in combat.blocked_by or (amount > 0 and _assigns_as_unblocked(game, creature)):
        return Assignment(creature, amount, (), beyond)
    return Assignment(
        creature,
        amount,
        combat.blocked_by[creature],
        beyond if creature.has("trample") or tramples_over else (),
    )


def _assigns_as_unblocked(game: Game, attacker: GameObject) -> bool:
    return statics.ruled(game, "assigns_as_unblocked", attacker) and decisions.may(
        game, attacker.controller, attacker
    )


def choose_shares(game: Game, player: Player, own: Assignment, together: Sequence[Assignment]) -> Shares:
    first, *others = own.recipients
    if not others:
        return {first: own.amount}

    def legal(shares: Shares) -> bool:
        whole = sum(shares.values()) == own.amount and all(share >= 0 for share in shares.values())
        own.shares = shares
        return (
            whole
            and all(to in own.recipients for to in shares if shares[to])
            and all(is_in_order(game, each, together) for each in together)
        )

    decision = Decision("assign", player, legal, own.source, own.recipients, amount=own.amount)
    if not any(legal({first: own.amount - 1, other: 1}) for other in others):
        decision.default = {first: own.amount}
    shares: Shares = decisions.ask(game, decision)
    return shares


def is_in_order(game: Game, own: Assignment, together: Sequence[Assignment]) -> bool:
    """Damage goes past a recipient only once that has lethal damage: with trample, or an assignment order."""
    all_lethal = True
    for recipient in own.recipients if own.shares else ():
        waits = recipient in own.beyond or (game.edition.damage_assignment_order and not own.banded)
        if waits and own.shares and own.shares.get(recipient) and not all_lethal:
            return False
        all_lethal = all_lethal and has_lethal_damage(recipient, own, together)
    return True


def has_lethal_damage(recipient: Entity, own: Assignment, together: Sequence[Assignment]) -> bool:
    """With what is marked and what others assign, ignoring prevention (702.2c, 702.19b, 702.19c).

    An assignment that is still to come is counted at its most; it is held to that when its turn comes.
    """
    if isinstance(recipient, Player):
        return False
    shares = [
        (each.source, each.amount if each.shares is None else each.shares.get(recipient, 0))
        for each in together
        if recipient in each.recipients
    ]
    total = sum(share for _, share in shares)
    if recipient in own.beyond:
        return total >= recipient.counters.get("loyalty", 0)
    deathtouch = any(share and source.has("deathtouch") for source, share in shares)
    return deathtouch or total + recipient.damage >= recipient.now.toughness
