"""The phases and steps of the turn, and their turn-based actions (500 to 514, 703)."""

from collections import Counter
from collections.abc import Callable

from mtg_oracle import vocabulary as v
from mtg_oracle.combat import assignment, attackers, blockers
from mtg_oracle.errors import NotSupported
from mtg_oracle.events import archenemy, day_and_night, ending, replacement, status, triggers, zones
from mtg_oracle.events import performing as events
from mtg_oracle.queries import durations, influence, statics, teams
from mtg_oracle.stack import stacking_triggers
from mtg_oracle.state import decisions
from mtg_oracle.state import removal_from_combat as removal
from mtg_oracle.state.context import Context, Event, Trigger
from mtg_oracle.state.game import Game
from mtg_oracle.state.mana import Mana
from mtg_oracle.state.objects import Entity, GameObject, Player
from mtg_oracle.state.turn import GameSoFar
from mtg_oracle.turn import priority, state_based_actions

_COMBAT = (
    "begin_combat",
    "declare_attackers",
    "declare_blockers",
    "first_strike_damage",
    "combat_damage",
    "end_combat",
)
PHASES = (("untap", "upkeep", "draw"), ("main1",), _COMBAT, ("main2",), ("end", "cleanup"))
EXTRA_PHASES = {
    "beginning": PHASES[0],
    "upkeep": ("upkeep",),
    "combat": _COMBAT,
    "main": ("main2",),  # 505.1a
}

_DRAW = v.Triggered((v.Draw(),))


def start_in(game: Game, step: str) -> None:
    """Take up the turn in a step whose turn-based actions are over."""
    place = next(place for place, phase in enumerate(PHASES) if step in phase)
    game.turn.step, game.turn.steps_left = step, list(PHASES[place][PHASES[place].index(step) + 1 :])
    game.turn.phases_left = [list(phase) for phase in PHASES[place + 1 :]]
    game.turn.last_in_order = game.active
    game.turn.history.append(Event("step", player=game.active, step=step))


def advance(game: Game) -> None:
    """End this step, and go on until a player has priority."""
    game.turn.is_ending = False
    while True:
        _end_step(game)
        _begin_next_step(game)
        if TURN_BASED_ACTIONS.get(game.turn.step, no_turn_based_action)(game):
            priority.give(game, game.active)
            return


def _end_step(game: Game) -> None:
    """Effects expire and mana pools empty (500.5)."""
    while game.turn.steps_left and not _has_step(game, game.turn.steps_left[0]):
        del game.turn.steps_left[0]
    if game.turn.step in _COMBAT and not game.turn.steps_left:
        removal.end_combat(game)
        durations.end(game, "end_of_combat")
    if game.edition.pools_empty_each_step or not game.turn.steps_left:
        empty_mana_pools(game)


def empty_mana_pools(game: Game) -> None:
    burns = []
    for player in game.in_turn_order():
        if player.pool:
            kept = {each.rule.word for each in statics.rules(game, "keeps_mana", player)}
            emptied = Counter({it: n for it, n in player.pool.items() if not _stays(game, it, kept)})
            player.pool -= emptied
            if turned := {each.rule.word for each in statics.rules(game, "mana_turns", player)}:
                if len(turned) > 1:
                    raise NotSupported("it cannot be chosen which type unspent mana becomes")
                letter = turned.pop() or "C"
                player.pool.update(mana._replace(type=letter) for mana in emptied.elements())
                continue
            lost = dict(Counter(mana.type for mana in emptied.elements()))
            game.note("pool-empties", player=player, mana=lost)
            burns.append(events.life_change(player, -sum(lost.values())))
            burns[-1].rule = "mana-burn"
    if burns and game.edition.mana_burn:
        events.perform(game, burns)


def _stays(game: Game, mana: Mana, kept: set[str | None]) -> bool:
    if mana.until_end_of_turn and game.turn.step != "cleanup":
        return True
    combat_goes_on = game.turn.step in _COMBAT and game.turn.steps_left and not game.turn.is_ending
    return bool(mana.until_end_of_combat and combat_goes_on) or not kept.isdisjoint((None, mana.type))


def _has_step(game: Game, step: str) -> bool:
    """Some combat steps need an attacker, or a first striker (508.8, 510.4)."""
    if step == "first_strike_damage":
        return any(map(assignment.strikes_first, assignment.fighters(game)))
    return game.combat.had_attackers or step not in ("declare_blockers", "combat_damage")


def _is_skipped(game: Game, event: Event) -> bool:
    """Skipping is a replacement effect (614.10)."""
    happening, sequels = replacement.replace_all(game, [event])
    for sequel in sequels:
        sequel()
    return not happening


def _begin_next_step(game: Game) -> None:
    while True:
        if not game.turn.steps_left:
            if not game.turn.phases_left:
                _begin_next_turn(game)
            game.turn.steps_left = game.turn.phases_left.pop(0)
        step = game.turn.steps_left.pop(0)
        event = Event("step", player=game.active, step=step)
        if _has_step(game, step) and not _is_skipped(game, event):
            break
        if step == "begin_combat":  # the whole phase is skipped
            game.turn.steps_left = []
    if step != "cleanup" or any(len(each.hand) > 7 for each in game.active.teammates):
        teams.must_stand_alone(game.active, "the shared turn")
    game.turn.step = step
    if step == "upkeep":
        game.active.upkeeps = (game.active.upkeeps[1], game.tick())
        durations.end(game, "your_next_upkeep", game.active)
    elif step == "end":
        durations.end(game, "your_next_end_step", game.active)
    game.note("step", step=step)
    game.touch_lightly()
    events.announce(game, [event])


def _begin_next_turn(game: Game) -> None:
    """Extra turns come first (500.7). That of a player who has left does not begin (800.4k)."""
    assert game.turn.last_in_order
    for _ in range(1000):
        if game.turn.extra_turns:
            player = game.turn.extra_turns.pop()
        else:
            player = game.turn.last_in_order = game.players[
                (game.players.index(game.turn.last_in_order) + 1) % len(game.players)
            ]
        if player.left:
            durations.end(game, "your_next_turn", player)  # 800.4m
        elif not _is_skipped(game, Event("turn", player=player)):
            break
    else:
        ending.finish(game, "draw")  # every turn is skipped (104.4b)
    game.turn.number += 1
    game.state(GameSoFar).turns.append(game.active)
    game.state(GameSoFar).history += game.turn.history
    day_and_night.count_spells(game)
    game.active, game.turn.phases_left = player, [list(phase) for phase in PHASES]
    game.turn.history, game.turn.last_history = [], game.turn.history
    influence.determine_ranges(game)
    game.turn.began_untapped = frozenset(each for each in game.battlefield if not each.tapped)
    holders: list[Entity] = [*game.players, *game.battlefield, *game.phased_out]
    for holder in (*holders, *game.zone("graveyard"), *game.zone("hand")):
        if holder.used:
            holder.used.clear()
    for each in game.players:
        each.lands_played = 0
    game.note("turn", player=player)
    game.touch()
    durations.end(game, "your_next_turn", player)
    for permanent in (*game.battlefield, *game.phased_out):  # 302.6
        if permanent.controller is player:
            permanent.summoning_sick = False


def end_turn(game: Game) -> None:
    """The stack is exiled, and the game skips to the cleanup step (724.1)."""
    _end_phase(game)
    game.turn.phases_left = [["cleanup"]]


def end_combat_phase(game: Game) -> None:
    """The same, as far as the next phase. Outside combat nothing happens (724.2)."""
    if game.turn.step in _COMBAT:
        _end_phase(game)


def _end_phase(game: Game) -> None:
    game.waiting.clear()
    events.perform(game, [zones.move(entry, "exile", rule="end-the-turn") for entry in game.stack])
    while state_based_actions.check(game):
        pass
    removal.end_combat(game)
    durations.end(game, "end_of_combat")
    game.turn.steps_left, game.turn.is_ending = [], True


# Each of these says whether a player then gets priority.


def no_turn_based_action(_: Game) -> bool:
    return True


def untap_step(game: Game) -> bool:
    """502. Nobody gets priority, so triggers wait for the upkeep."""
    player = game.active
    status.phase(
        game, [each for each in game.battlefield if each.controller is player and each.has("phasing")], player
    )
    day_and_night.check_previous_turn(game)
    tapped = [each for each in game.battlefield if each.tapped]
    own = [
        each for each in tapped if each.controller is player and not statics.ruled(game, "doesnt_untap", each)
    ]
    own = [
        each
        for each in own
        if not statics.ruled(game, "may_stay_tapped", each) or decisions.may(game, player, each)
    ]
    others = [
        each
        for each in tapped
        if each.controller is not player and statics.ruled(game, "untaps_every_turn", each)
    ]
    untaps = [events.about("untaps", each) for each in _within_untap_limits(game, player, own) + others]
    for event in untaps:
        event.rule = "untap-step"
    events.perform(game, untaps)
    durations.end(game, "next_untap", player)
    return False


def _within_untap_limits(game: Game, player: Player, untapping: list[GameObject]) -> list[GameObject]:
    limited: dict[object, tuple[statics.Applied, list[GameObject]]] = {}
    for each in untapping:
        for limit in statics.rules(game, "most_untapping", each):
            limited.setdefault(limit.active, (limit, []))[1].append(each)
    for limit, group in limited.values():
        group = [each for each in group if each in untapping]
        chosen = decisions.pick(game, player, limit.active.context.source, group, limit.amount, limit.amount)
        untapping = [each for each in untapping if each in chosen or each not in group]
    return untapping


def draw_step(game: Game) -> bool:
    """The active player draws a card (504.1)."""
    player = game.active
    if player.left:
        return True
    if game.edition.draw == "first":
        zones.draw(game, player, 1)
        return True
    draw = Trigger(_DRAW, Context(game, triggers.sourceless(game, player), player), "draw")
    if game.edition.draw == "as a trigger":
        game.waiting.append(draw)
    else:
        priority.settle(game)
        stacking_triggers.stack(game, draw)
    return True


def precombat_main_phase(game: Game) -> bool:
    """A scheme is set in motion, and Sagas get a lore counter (505.3, 505.4)."""
    archenemy.set_in_motion(game)
    sagas = [each for each in game.battlefield if each.controller is game.active and each.is_a("Saga")]
    lore = [events.counters(each, "lore", 1) for each in sagas if state_based_actions.final_chapter(each)]
    for event in lore:
        event.rule = "lore"
    events.perform(game, lore)
    return True


def beginning_of_combat_step(game: Game) -> bool:
    """With one defender to a combat, the active player chooses them (507.1)."""
    if not (game.options.attack_multiple_players or game.active.left):
        for opponent in decisions.pick(game, game.active, None, game.opponents(game.active), 1, 1):
            game.combat.chosen_defender = opponent
            game.touch()
    return True


def declare_attackers_step(game: Game) -> bool:
    attackers.declare_attackers(game)
    return game.combat.had_attackers or game.edition.priority_without_attackers


def declare_blockers_step(game: Game) -> bool:
    blockers.declare_blockers(game)
    return True


def combat_damage_step(game: Game) -> bool:
    assignment.combat_damage(game)
    return True


def cleanup_step(game: Game) -> bool:
    """514. If anything is then to be done, players get priority, and another cleanup step follows."""
    discard_to_hand_size(game, game.active)
    remove_damage(game)
    durations.end(game, "end_of_turn")
    durations.end(game, "end_of_your_next_turn", game.active)
    eventful = priority.settle(game)
    if eventful:
        game.turn.steps_left.append("cleanup")
    return eventful


def discard_to_hand_size(game: Game, player: Player) -> None:
    """514.1. Effects on the limit apply in timestamp order (613.11)."""
    limit: int | None = 7
    names: tuple[v.RuleName, ...] = ("hand_size_is", "hand_size_changes", "no_hand_size")
    for each in sorted(
        (each for name in names for each in statics.rules(game, name, player)),
        key=lambda each: each.timestamp,
    ):
        if each.rule.rule != "hand_size_changes":
            limit = each.amount if each.rule.rule == "hand_size_is" else None
        elif limit is not None:
            limit += each.amount
    if limit is not None and (excess := len(player.hand) - max(0, limit)) > 0:
        cards = decisions.pick(game, player, None, player.hand, excess, excess)
        events.perform(game, [zones.move(card, "graveyard", "discards", "hand-size") for card in cards])


def remove_damage(game: Game) -> None:
    """From every permanent, creature or not, even if phased out (514.2)."""
    game.note("damage-wears-off")
    for permanent in (*game.battlefield, *game.phased_out):
        if not statics.ruled(game, "keeps_damage", permanent):
            permanent.damage = 0
    game.touch()


TURN_BASED_ACTIONS: dict[str, Callable[[Game], bool]] = {
    "untap": untap_step,
    "draw": draw_step,
    "main1": precombat_main_phase,
    "begin_combat": beginning_of_combat_step,
    "declare_attackers": declare_attackers_step,
    "declare_blockers": declare_blockers_step,
    "first_strike_damage": combat_damage_step,
    "combat_damage": combat_damage_step,
    "cleanup": cleanup_step,
}
