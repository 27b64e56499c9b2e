"""Bringing about the states that cannot be placed: combat, the stack, and what has happened this turn."""

from collections.abc import Callable, Sequence

from mtg_conformance.auditing import actions, filters, props, tools
from mtg_conformance.auditing.moves import PLAYERS, Advance, Declare, Key, Pairs, Stuck, opponent
from mtg_conformance.auditing.sketch import Sketch, Taste
from mtg_conformance.terms import STEPS
from mtg_oracle import vocabulary as v
from mtg_oracle.stack.cost_parts import is_summoning_sick
from mtg_oracle.state.objects import GameObject

_ATTACKING = ("attacking", "blocked", "unblocked", "blocked_by", "was_blocked_by")
_BLOCKING = ("blocking", "blocked this turn")


def side(sketch: Sketch, key: Key) -> str:
    return key if key in PLAYERS else sketch.object(key).controller.id


def could_fight(sketch: Sketch, key: Key) -> bool:
    return (
        isinstance(it := sketch.rehearsal.find(key), GameObject) and it.is_permanent and it.is_a("Creature")
    )


def before_combat(sketch: Sketch, attackers: Sequence[Key], wait: bool = True) -> None:
    """To a moment from which these could attack."""
    if not {"attack", "block"} <= sketch.reach.features:
        raise Stuck("the engine lacks combat")
    player = side(sketch, attackers[0])
    if sketch.game.stack:
        sketch.resolve()
    if sketch.game.active.id != player or STEPS.index(sketch.game.turn.step) > STEPS.index("begin_combat"):
        sketch.go_to("main1", player)
    if wait and any(is_summoning_sick(sketch.object(each)) for each in attackers):
        sketch.go_to("main1", player, anew=True)


def attack(sketch: Sketch, attackers: Sequence[Key], tries: Sequence[Sequence[Key]] = ()) -> bool:
    """With these, and those that wait to be attacking; or else as many as can. Says if the first does."""
    if (
        sketch.game.turn.step == "declare_attackers"
        and sketch.object(attackers[0]) in sketch.game.combat.attackers
    ):
        return True
    player = side(sketch, attackers[0])
    waiting = [each for each in sketch.states if each[0] == "attacking" and side(sketch, each[1]) == player]
    sketch.states = [each for each in sketch.states if each[0] != "attacking"]
    attackers = list(dict.fromkeys((*attackers, *(key for _, key, _ in waiting))))
    _arrange_history(sketch)
    before_combat(sketch, attackers, wait=not sketch.hurried)

    def pairs(some: Sequence[Key]) -> Pairs:
        return tuple((each, opponent(player)) for each in some)

    choices = [attackers, attackers[:1], attackers[1:], []]
    forced = [each.id for each in sketch.game.battlefield if each.id == sketch.holder not in attackers]
    choices += [[*attackers, *forced]] if forced and side(sketch, forced[0]) == player else []
    sketch.do(Declare("attack", tuple(map(pairs, choices)), tuple(map(pairs, tries))))
    return sketch.object(attackers[0]) in sketch.game.combat.attackers


def block(sketch: Sketch, blocks: Sequence[tuple[Key, Key]], tries: Sequence[Pairs] = ()) -> None:
    """All these blocks, or else as many as can be."""
    if sketch.game.stack:
        sketch.resolve()
    if not sketch.game.combat.attackers:
        raise Stuck("nothing attacks")
    choices = [tuple(blocks[:size]) for size in range(len(blocks), 0, -1)]
    sketch.do(Declare("block", (*choices, tuple(blocks[1:]), ()), tuple(tries)))


def blocker_for(sketch: Sketch, attacker: Key) -> Key:
    """One that can block it, and lives."""
    member = sketch.object(attacker)
    evasion = [word for word in ("flying", "shadow", "horsemanship") if member.has(word)]
    evasion += ["Artifact"] * (member.has("fear") or member.has("intimidate"))
    with sketch.plainly():
        sketch.taste = Taste(member.now.power + 1, max(1, member.now.toughness - 1))
        want = filters.Want(v.Filter(("Creature", *evasion[:1])), opponent(side(sketch, attacker)))
        return props.have(sketch, want)


def attacker_for(sketch: Sketch, blocker: Key) -> Key:
    member = sketch.object(blocker)
    for each in sketch.game.combat.attackers if sketch.game.turn.step == "declare_attackers" else ():
        if each.controller is not member.controller:
            return sketch.rehearsal.key_of(each)
    needs = [word for word in ("shadow", "flying") if member.has(word)]
    with sketch.plainly():
        sketch.taste = Taste(member.now.power + 1, max(1, member.now.toughness - 1))
        return props.have(
            sketch, filters.Want(v.Filter(("Creature", *needs[:1])), opponent(side(sketch, blocker)))
        )


def clash(sketch: Sketch, attacker: Key, blockers: Sequence[Key], *, damage: bool = False) -> None:
    if blockers and sketch.object(attacker).has("menace"):
        blockers = [*blockers, blocker_for(sketch, attacker)]
    if attack(sketch, [attacker]):
        block(sketch, [(each, attacker) for each in blockers])
        if damage:
            sketch.resolve()
            sketch.do(Advance("combat_damage"))


def _wearing(subtype: str) -> Callable[[Sketch, Key, Key | None], None]:
    def wear(sketch: Sketch, key: Key, _: Key | None) -> None:
        sketch.thing(key)
        worn = props.card_for(sketch, v.Filter((subtype,)), "battlefield")
        sketch.put(worn, side(sketch, key), attached_to=key)

    return wear


def _enter(sketch: Sketch, key: Key, _: Key | None) -> None:
    if sketch.object(key).zone == "hand":
        actions.cast_helper(sketch, key)
        sketch.resolve()


def _hurt(sketch: Sketch, key: Key, source: Key | None) -> None:
    if source is None:
        tools.use(sketch, "damage", sketch.you, key, least=1)
    else:
        clash(sketch, source, [key], damage=True)
    sketch.resolve()


def _have_attacked(sketch: Sketch, key: Key, _: Key | None) -> None:
    clash(sketch, key, [])
    sketch.go_to("main2")


# What is done earlier in the turn, so that a thing is in a state.
HISTORY: dict[str, Callable[[Sketch, Key, Key | None], None]] = {
    "enchanted": _wearing("Aura"),
    "equipped": _wearing("Equipment"),
    "entered this turn": _enter,
    "summoning sick": _enter,
    "face down": _enter,
    "damaged this turn": _hurt,
    "damaged_by": _hurt,
    "attacked this turn": _have_attacked,
}
STATES = frozenset({*HISTORY, *_ATTACKING, *_BLOCKING, "spell", "ability", "activated", "kicked"})


def _arrange_history(sketch: Sketch) -> None:
    due = [each for each in sketch.states if each[0] in HISTORY]
    sketch.states = [each for each in sketch.states if each[0] not in HISTORY]
    for word, key, other in due:
        HISTORY[word](sketch, key, other)


def arrange(sketch: Sketch) -> None:
    """All that is still to be brought about. What has no way to be is left as it is."""
    _arrange_history(sketch)
    states, sketch.states = sketch.states, []
    _arrange_combat(sketch, [each for each in states if each[0] in _ATTACKING + _BLOCKING])
    spells = [each for each in states if each[0] == "spell"]
    for _, key, at in sorted(spells, key=lambda each: sketch.object(each[1]).is_a("Instant")):
        if not sketch.game.stack or sketch.object(key).is_a("Instant"):
            actions.cast_helper(sketch, key, at)
    for key in (key for word, key, _ in states if word == "activated"):
        for instance in sketch.object(key).now.abilities.activated[:1]:
            assert isinstance(instance.ability, v.Activated)
            with sketch.plainly():
                actions.act(sketch, "activate", side(sketch, key), key, [instance.ability.cost])


def _arrange_combat(sketch: Sketch, states: list[tuple[str, Key, Key | None]]) -> None:
    if not states:
        return
    attackers: list[Key] = []
    blocks: list[tuple[Key, Key]] = []
    first, key, _ = states[0]
    attacking = side(sketch, key) if first in _ATTACKING else opponent(side(sketch, key))
    for word, key, other in states:
        if word in _ATTACKING and side(sketch, key) == attacking:
            attackers.append(key)
            if word not in ("attacking", "unblocked"):
                blocks.append((other or blocker_for(sketch, key), key))
        elif word in _BLOCKING and side(sketch, key) != attacking:
            attackers.append(other or attacker_for(sketch, key))
            blocks.append((key, attackers[-1]))
    attack(sketch, attackers)
    if blocks or any(word == "unblocked" for word, _, _ in states):
        block(sketch, blocks)
    sketch.resolve()
