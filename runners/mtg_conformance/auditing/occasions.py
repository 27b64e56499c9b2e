"""Making an event happen, for what triggers on it, replaces it or counts it."""

from collections.abc import Callable

from mtg_conformance.auditing import actions, casting, fights, filters, props, situations, tools
from mtg_conformance.auditing.filters import CREATURE, Want
from mtg_conformance.auditing.moves import PLAYERS, Advance, Key, Stuck, opponent
from mtg_conformance.auditing.parties import card_in, party, player_for, usual_player, want_for
from mtg_conformance.auditing.situations import side
from mtg_conformance.auditing.sketch import Sketch
from mtg_oracle import vocabulary as v

_STEM = 6
_EARLY = ("upkeep", "draw", "main1")
_STEP_FOR = {"main": "main1", "combat": "begin_combat", "untap": "upkeep", "cleanup": "upkeep"}


def provoke(sketch: Sketch, on: v.On) -> None:
    """What it sets off is left on the stack."""
    OCCASIONS.get(on.event, _by_any_card)(sketch, on)


def stem(event: str) -> str:
    """What the names of an event, its effect and its wording begin with."""
    return event.removeprefix("becomes_").replace("_", "")[:_STEM].removesuffix("s")


def _by_any_card(sketch: Sketch, on: v.On) -> None:
    """For the event of a keyword action: cast the plainest card that takes that action."""

    def takes_it(card: v.Card) -> bool:
        for ability in card.faces[0].abilities:
            match ability:
                case v.Spell() | v.Triggered(on=(v.On("moves", "self", destination="battlefield"),)):
                    if any(type(it).__name__.lower().startswith(stem(on.event)) for it in ability.effects):
                        return True
        return False

    player = player_for(sketch, on.player or getattr(on.subject, "controller", None))
    for card in sketch.helpers.those(on.event, takes_it, rf"\A.{{0,80}}\b{stem(on.event)}"):
        if card.name != sketch.card.name:
            situations.arrange(sketch)
            actions.cast_helper(sketch, sketch.put(card, player, "hand"))
            return
    raise Stuck(f"there is no way to bring about the event {on.event}")


def _moves(sketch: Sketch, on: v.On) -> None:
    if on.destination == "battlefield":
        _enters(sketch, on)
        return
    if on.origin == "library":
        owner = usual_player(sketch, on.player)
        if on.subject == "self":
            casting.relocate(sketch, "library")
        else:
            owner = side(sketch, card_in(sketch, on.subject, owner, "library"))
        tools.use(sketch, "mill", sketch.you, owner)
    elif on.origin in ("graveyard", "hand"):
        key = card_in(sketch, on.subject, usual_player(sketch, on.player), on.origin)
        if on.origin == "hand":
            _discard(sketch, key)
        else:
            tools.use(sketch, on.destination or "hand", side(sketch, key), key)
    else:
        key = party(sketch, "subject", on.subject, usual_player(sketch, on.player))
        situations.arrange(sketch)
        destination: str = on.destination or "graveyard"
        if sketch.vary("exiled" if destination == "graveyard" else "dies"):
            destination = "exile" if destination == "graveyard" else "graveyard"
        if destination == "graveyard":
            tools.kill(sketch, key, _agent(sketch, on))
        else:
            tools.use(sketch, destination, _agent(sketch, on), key)


def _agent(sketch: Sketch, on: v.On) -> str:
    return player_for(sketch, on.agent) if on.agent else sketch.you


def _enters(sketch: Sketch, on: v.On) -> None:
    if on.subject == "self" and sketch.object(sketch.holder).zone != "battlefield":
        with sketch.without_variations():
            casting.cast(sketch)
        return
    subject = CREATURE if on.subject == "self" else on.subject
    want = want_for(sketch, "subject", subject, usual_player(sketch, on.player))
    if "token" in want.fits.all:
        tools.use(sketch, "token", want.player)
    elif want.key is None:
        returning = on.origin == "graveyard" or (sketch.thorough and sketch.vary("from-graveyard"))
        key = props.have(sketch, want, "graveyard" if returning else "hand")
        sketch.bound["subject"] = [key]
        situations.arrange(sketch)
        if returning:
            tools.use(sketch, "battlefield", want.player, key)
        else:
            actions.cast_helper(sketch, key)
    else:
        raise Stuck("it has entered already")


def whose_turn(sketch: Sketch, on: v.On) -> str:
    """For a step that is late enough for things to have happened in its turn, go to that turn."""
    player = player_for(sketch, on.player, "turn-of")
    if not sketch.context and sketch.vary("just-before") and sketch.moves:
        raise Stuck("the game is under way")
    if _STEP_FOR.get(on.step or "untap", on.step) not in _EARLY and sketch.game.active.id != player:
        sketch.go_to("main1", player)
    return player


def _step(sketch: Sketch, on: v.On) -> None:
    step = _STEP_FOR.get(on.step or "untap", on.step) or "upkeep"
    if sketch.context and on.player is None:  # the next one
        sketch.go_to(step, anew=True)
        return
    player = sketch.traits.turn_of or whose_turn(sketch, on)
    situations.arrange(sketch)
    if step == "draw" and isinstance(sketch.in_use[-1], v.Replace):  # it may be skipped
        sketch.go_to("upkeep", player, anew=True)
        step = "main1"
    sketch.go_to(step, player, anew=True)


def _casts(sketch: Sketch, on: v.On) -> None:
    if on.subject == "self":
        with sketch.without_variations():
            casting.cast(sketch)
        return
    phrase = on.subject if isinstance(on.subject, v.Filter) else v.Filter()
    player = player_for(sketch, on.player or phrase.controller)
    at = None
    if phrase.targeting:
        at = party(sketch, "aimed-at", phrase.targeting)
        situations.arrange(sketch)
        tools.use(sketch, "damage" if at in PLAYERS else "pump", player, at)
        return
    whose: v.Ref = "you" if player == sketch.you else "opponents"
    with sketch.one_side():
        key = card_in(sketch, v.changed(phrase, controller=whose), player, on.origin or "hand", "spell")
    situations.arrange(sketch)
    actions.cast_helper(sketch, key, at)


def _becomes_target(sketch: Sketch, on: v.On) -> None:
    key = party(sketch, "subject", on.subject)
    player = player_for(sketch, getattr(on.other, "controller", None) or on.player)
    situations.arrange(sketch)
    like = v.Filter(("Instant",)) if "spell" in getattr(on.other, "all", ()) else None
    tools.aim_anything(sketch, player, key, like)


def _taps(sketch: Sketch, on: v.On) -> None:
    key = party(sketch, "subject", on.subject)
    if on.event == "untaps":
        sketch.tap(key)
        sketch.go_to("upkeep", side(sketch, key), anew=True)
    elif sketch.object(key).is_a("Land") or on.event == "tapped_for_mana":
        with sketch.plainly():
            actions.act(sketch, "activate", side(sketch, key), key, ())
    else:
        tools.use(sketch, "tap", sketch.you, key)


def _discard(sketch: Sketch, key: Key) -> None:
    sketch.wish("pick", [key], "hand", exact=False)
    tools.use(sketch, "discard", sketch.you, side(sketch, key))


def _discards(sketch: Sketch, on: v.On) -> None:
    _discard(sketch, card_in(sketch, on.subject, player_for(sketch, on.player), "hand"))


def _cycles(sketch: Sketch, on: v.On) -> None:
    key, player = sketch.holder, sketch.you
    if on.subject != "self":
        player = player_for(sketch, on.player)
        key = props.have(sketch, Want(v.Filter(("cycling",), zone="hand"), player))
    situations.arrange(sketch)
    for instance in sketch.object(key).now.abilities.activated:
        if isinstance(ability := instance.ability, v.Activated) and ability.cycling:
            with sketch.without_variations():
                number = actions.ability_number(sketch, key, ability)
                actions.act(sketch, "activate", player, key, [ability.cost], ability=number)
            return
    raise Stuck("it has no cycling")


def _by_tool(tool: str, aimed: bool = False) -> Callable[[Sketch, v.On], None]:
    """For what happens to a player."""

    def bring_about(sketch: Sketch, on: v.On) -> None:
        player = player_for(sketch, on.player)
        situations.arrange(sketch)
        tools.use(
            sketch, tool, sketch.you if aimed else player, player if aimed else None, least=sketch.traits.harm
        )

    return bring_about


def _draws(sketch: Sketch, on: v.On) -> None:
    _by_tool("draw several" if sketch.vary("two-cards") or on.event != "draws" else "draw")(sketch, on)


def _sacrifices(sketch: Sketch, on: v.On) -> None:
    key = party(sketch, "subject", on.subject, player_for(sketch, on.player))
    situations.arrange(sketch)
    if sketch.vary("destroyed"):
        tools.kill(sketch, key, sketch.you)
    else:
        tools.sacrifice(sketch, key)


def _destroyed(sketch: Sketch, on: v.On) -> None:
    tools.kill(sketch, party(sketch, "subject", on.subject), _agent(sketch, on))


def _counters_put(sketch: Sketch, on: v.On) -> None:
    if on.counter == "lore":
        if any(isinstance(term, v.Mill) for term in v.walk(sketch.card)):
            sketch.deepen_libraries()
        while sketch.object(sketch.holder).counters.get("lore", 0) < (on.reaching or 1):
            if sketch.object(sketch.holder).zone == "hand":
                with sketch.without_variations():
                    casting.cast(sketch)
                sketch.resolve()
            elif sketch.object(sketch.holder).zone != "battlefield":
                return
            else:
                sketch.resolve()
                sketch.go_to("main1", sketch.you, anew=True)
        return
    kind = on.counter if on.counter in tools.TOOLS else "+1/+1"
    tools.use(sketch, kind, _agent(sketch, on), party(sketch, "subject", on.subject))


def _counters_removed(sketch: Sketch, on: v.On) -> None:
    if on.counter in ("defense", "loyalty"):
        for _ in range(4):
            if left := sketch.object(sketch.holder).counters.get(on.counter, 0):
                tools.use(sketch, "damage", sketch.you, sketch.holder, least=min(left, 3))
                sketch.resolve()
        return
    if sketch.placing:
        sketch.set_counters(sketch.holder, on.counter or "+1/+1", 1)
    sketch.go_to("upkeep", sketch.you, anew=True)


def _plays_land(sketch: Sketch, on: v.On) -> None:
    phrase = filters.merged(v.Filter(("Land",)), on.subject if isinstance(on.subject, v.Filter) else None)
    actions.cast_helper(sketch, card_in(sketch, phrase, player_for(sketch, on.player), "hand"))


def _activates(sketch: Sketch, on: v.On) -> None:
    props.have(sketch, Want(v.Filter(("ability",), zone="stack"), player_for(sketch, on.player)))
    situations.arrange(sketch)


def _turns_face_up(sketch: Sketch, on: v.On) -> None:
    if on.subject == "self":
        with sketch.without_variations():
            casting.turn_face_up(sketch)
        return
    player = player_for(sketch, getattr(on.subject, "controller", None))
    key = props.have(sketch, Want(v.Filter(("Creature", "face down")), player))
    morphs = sketch.object(key).base.abilities.keyword("morph")
    situations.arrange(sketch)
    with sketch.plainly():
        actions.act(sketch, "turn_face_up", player, key, [each.cost for each in morphs if each.cost])


def _mutates(sketch: Sketch, on: v.On) -> None:
    if on.subject != "self":
        raise Stuck("no helper mutates")
    sketch.costs += ("mutate",)
    _casts(sketch, on)


def _attaches(sketch: Sketch, on: v.On) -> None:
    if on.subject == "self":
        casting.equip(sketch)
    else:
        host = party(sketch, "other", on.other)
        aura = props.have(sketch, Want(v.Filter(("Aura",), zone="hand"), sketch.you))
        actions.cast_helper(sketch, aura, host)


def _unattaches(sketch: Sketch, on: v.On) -> None:
    casting.equip(sketch)
    for host in sketch.keys("host"):
        tools.use(sketch, "hand", sketch.you, host)


def _changes_controller(sketch: Sketch, on: v.On) -> None:
    key = party(sketch, "subject", on.subject)
    tools.use(sketch, "steal", opponent(side(sketch, key)), key)


def _copies(sketch: Sketch, on: v.On) -> None:
    player = player_for(sketch, on.player)
    with sketch.plainly():
        tools.use(sketch, "copy", player, tools.use(sketch, "gain life", player))


def _prevents(sketch: Sketch, on: v.On) -> None:
    fights.damage(sketch, v.On("damage", other=on.other or "self"))


def _countered(sketch: Sketch, on: v.On) -> None:
    key = card_in(sketch, on.subject, sketch.you, "hand", "spell")
    actions.cast_helper(sketch, key)
    tools.use(sketch, "counter", sketch.opponent, key)


def _loses_game(sketch: Sketch, on: v.On) -> None:
    player = player_for(sketch, on.player)
    sketch.set_number(player, "life", 1)
    tools.use(sketch, "damage", opponent(player), player)


def _turn(sketch: Sketch, on: v.On) -> None:
    for _ in PLAYERS:
        sketch.do(Advance("main1"))
        sketch.check()


OCCASIONS: dict[str, Callable[[Sketch, v.On], None]] = {
    "moves": _moves,
    "turn": _turn,
    "mills": _by_tool("mill", aimed=True),
    "shuffles": _by_tool("shuffle"),
    "searches": _by_tool("shuffle"),
    "copies": _copies,
    "phases_in": _turn,
    "phases_out": _turn,
    "attaches": _attaches,
    "unattaches": _unattaches,
    "changes_controller": _changes_controller,
    "prevents": _prevents,
    "step": _step,
    "attacks": fights.attacks,
    "exerts": fights.attacks,
    "blocks": fights.blocks,
    "becomes_blocked": fights.blocks,
    "unblocked": fights.unblocked,
    "damage": fights.damage,
    "casts": _casts,
    "activates": _activates,
    "becomes_target": _becomes_target,
    "countered": _countered,
    "taps": _taps,
    "untaps": _taps,
    "tapped_for_mana": _taps,
    "plays_land": _plays_land,
    "draws": _draws,
    "draws_several": _draws,
    "draws_some": _draws,
    "discards": _discards,
    "cycles": _cycles,
    "sacrifices": _sacrifices,
    "destroyed": _destroyed,
    "gains_life": _by_tool("gain life"),
    "loses_life": _by_tool("damage", aimed=True),
    "counters_put": _counters_put,
    "counters_removed": _counters_removed,
    "creates_tokens": _by_tool("token"),
    "turns_face_up": _turns_face_up,
    "scries": _by_tool("scry"),
    "loses_game": _loses_game,
    "mutates": _mutates,
    "becomes_level": lambda *_: None,  # the ability's condition has brought it to that level
    "unlocks": _casts,  # a door is unlocked as its half enters (709.5d)
}
