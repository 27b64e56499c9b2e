"""Making an event happen, for what triggers on it, replaces it or counts it.

Each part of the pattern is filled with something that fits, or in a variation with a near miss.
"""

from collections.abc import Callable
from dataclasses import replace

from mtg_conformance.auditing import actions, casting, props, situations, tools
from mtg_conformance.auditing.moves import PLAYERS, Advance, Key, Stuck, opponent
from mtg_conformance.auditing.props import CREATURE, Want
from mtg_conformance.auditing.situations import side
from mtg_conformance.auditing.sketch import Sketch
from mtg_oracle import vocabulary as v
from mtg_oracle.queries.qualities import PLAYER_WORDS
from mtg_oracle.vocabulary.words import COLORS

_PLAYER_PRONOUNS = ("you", "opponents", "players", "defending_player", "chosen_player", "active_player")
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
            entering = (
                [each.destination for each in getattr(ability, "on", ()) or ()] == ["battlefield"]
                if isinstance(ability, v.Triggered)
                else isinstance(ability, v.Spell)
            )
            effects = getattr(ability, "effects", ()) if entering else ()
            if any(type(each).__name__.lower().startswith(stem(on.event)) for each in effects):
                return True
        return False

    player = player_for(sketch, on.player or getattr(on.subject, "controller", None))
    for card in sketch.helpers.those(on.event, takes_it, rf"\A.{{0,80}}\b{stem(on.event)}"):
        if card.name != sketch.card.name:
            situations.arrange(sketch)
            actions.cast_helper(sketch, sketch.put(card, player, "hand"))
            return
    raise Stuck(f"there is no way to bring about the event {on.event}")


def player_for(sketch: Sketch, ref: v.Ref | None, role: str = "by") -> str:
    """One whom the reference takes in, or in a variation the other."""
    fitting = props.players_of(sketch, ref)
    first = sketch.you if sketch.you in fitting else fitting[0]
    tag = f"{role}-{'opponent' if first == sketch.you else 'you'}"
    return opponent(first) if sketch.vary(tag) else first


def want_for(
    sketch: Sketch, role: str, ref: v.Ref | None, usually: str | None = None, default: v.Filter = CREATURE
) -> Want:
    if isinstance(ref, v.Together):
        ref = sketch.one_of([(f"{role}-{place}", each) for place, each in enumerate(ref.of, 1)])
    if ref in _PLAYER_PRONOUNS:
        first = props.players_of(sketch, ref)[0]
        other = "you" if first == sketch.opponent else "opponent"
        options = [("", Want(key=first)), (f"{role}-{other}", Want(key=opponent(first)))]
        return sketch.one_of([*options, (f"{role}-creature", Want(CREATURE, first))])
    if ref is not None and not isinstance(ref, v.Filter):
        if not (keys := sketch.keys(ref)):
            raise Stuck(f"nothing stands for the {role}")
        if (
            keys[0] not in PLAYERS
            and sketch.object(keys[0]).is_a("Creature")
            and sketch.vary(f"{role}-another")
        ):
            return Want(CREATURE, side(sketch, keys[0]))
        return Want(key=keys[0])
    phrase = ref or default
    untyped = not (phrase.any or phrase.either or any(word[0].isupper() for word in phrase.all))
    if untyped and PLAYER_WORDS.isdisjoint(phrase.all) and default.all[0] not in phrase.none:
        phrase = props.merged(phrase, v.Filter(default.all))
    return props.pick_one(sketch, role, props.merged(phrase, sketch.narrowed.get(role)), usually)  # type: ignore[call-overload]


def party(sketch: Sketch, role: str, ref: v.Ref | None, usually: str | None = None) -> Key:
    want = want_for(sketch, role, ref, usually or sketch.you)
    key = props.have(sketch, replace(want, fits=v.changed(want.fits, zone="battlefield")))
    if role in ("subject", "other"):
        sketch.bound[role] = [key]  # type: ignore[index]
    return key


def _card(sketch: Sketch, ref: v.Ref | None, player: str, zone: str, kind: str = "card") -> Key:
    """A card for an event that starts off the battlefield."""
    if ref == "self":
        return sketch.holder
    phrase = ref if isinstance(ref, v.Filter) else v.Filter()
    phrase = v.changed(props.merged(phrase, v.Filter((kind,))), zone="stack" if kind == "spell" else zone)
    want = want_for(sketch, "subject", phrase, player, v.Filter((kind,)))
    key = props.have(sketch, want, zone)
    sketch.bound["subject"] = [key]
    return key


def _usual(sketch: Sketch, ref: v.Ref | None) -> str:
    fitting = props.players_of(sketch, ref)
    return sketch.you if sketch.you in fitting else fitting[0]


def _moves(sketch: Sketch, on: v.On) -> None:
    if on.destination == "battlefield":
        _enters(sketch, on)
        return
    if on.origin == "library":
        owner = _usual(sketch, on.player)
        if on.subject == "self":
            casting.relocate(sketch, "library")
        else:
            owner = side(sketch, _card(sketch, on.subject, owner, "library"))
        tools.use(sketch, "mill", sketch.you, owner)
    elif on.origin in ("graveyard", "hand"):
        key = _card(sketch, on.subject, _usual(sketch, on.player), on.origin)
        if on.origin == "hand":
            _discard(sketch, key)
        else:
            tools.use(sketch, on.destination or "hand", side(sketch, key), key)
    else:
        key = party(sketch, "subject", on.subject, _usual(sketch, on.player))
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
    want = want_for(sketch, "subject", subject, _usual(sketch, on.player))
    if "token" in want.fits.all:
        tools.use(sketch, "token", want.player)
    elif want.key is None:
        key = props.have(sketch, want, "graveyard" if on.origin == "graveyard" else "hand")
        sketch.bound["subject"] = [key]
        situations.arrange(sketch)
        if on.origin == "graveyard":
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
    sketch.go_to(step, player, anew=True)


def _attacks(sketch: Sketch, on: v.On) -> None:
    defenders = props.players_of(sketch, on.other) if on.other else PLAYERS
    usually = opponent(defenders[0]) if len(defenders) == 1 else _usual(sketch, on.player)
    attackers = [party(sketch, "subject", on.subject, usually)]
    if on.subject is None or isinstance(on.subject, v.Filter):
        if sketch.vary("two-attackers"):
            attackers.append(props.have(sketch, props.first_hit(sketch, on.subject or CREATURE, usually)))
    elif on.subject in ("self", "host") and sketch.vary("blocks-instead"):
        situations.clash(sketch, situations.attacker_for(sketch, attackers[0]), attackers)
        return
    situations.attack(sketch, attackers)


def _blocks(sketch: Sketch, on: v.On) -> None:
    first = party(sketch, "subject", on.subject)
    blocking = (on.event == "blocks") != sketch.vary("other-way-round")
    if on.other:
        second = party(sketch, "other", on.other, opponent(side(sketch, first)))
    else:
        second = (situations.attacker_for if blocking else situations.blocker_for)(sketch, first)
    if blocking:
        situations.clash(sketch, second, [first])
    else:
        more = [situations.blocker_for(sketch, first)] if sketch.vary("two-blockers") else []
        situations.clash(sketch, first, [second, *more])


def _unblocked(sketch: Sketch, on: v.On) -> None:
    attacker = party(sketch, "subject", on.subject)
    situations.clash(
        sketch, attacker, [situations.blocker_for(sketch, attacker)] if sketch.vary("blocked") else []
    )


def _damage(sketch: Sketch, on: v.On) -> None:
    recipient, source = on.other or on.player, on.subject
    if isinstance(source, v.Filter) and not {"Instant", "Sorcery", "spell"}.isdisjoint(
        source.all + source.any
    ):
        _burn(sketch, on, party(sketch, "other", recipient or "opponents"))
    elif source is None or (isinstance(source, v.Filter) and not on.combat and not props.types_in(source)):
        hurt = party(sketch, "other", recipient or ("opponents" if source or on.combat is False else "you"))
        if (on.combat is True) == sketch.vary("noncombat" if on.combat else "in-combat"):
            _burn(sketch, on, hurt)
        else:
            with sketch.plainly():
                strong = props.merged(v.Filter(("Creature",), bounds=(v.Bound("power", ">", 2),)), source)
                strong = v.changed(strong, none=tuple(set(strong.none) - {"Creature"}))
                dealer = props.have(sketch, props.first_hit(sketch, strong, opponent(side(sketch, hurt))))
            _strike(sketch, dealer, hurt)
    else:
        sides = props.players_of(sketch, getattr(recipient, "controller", recipient))
        if recipient and not isinstance(recipient, v.Filter) and (known := sketch.keys(recipient)):
            sides = list({side(sketch, each): 0 for each in known})
        if sketch.traits.harm and isinstance(source, v.Filter) and not source.bounds:
            sketch.narrowed["subject"] = v.Filter(bounds=(v.Bound("power", ">=", sketch.traits.harm),))
        dealer = party(sketch, "subject", source, opponent(sides[0]) if len(sides) == 1 else None)
        against = opponent(side(sketch, dealer))
        if recipient in (None, "players") or "player" in getattr(recipient, "all", ()):
            hurt = situations.blocker_for(sketch, dealer) if sketch.vary("to-creature") else against
        else:
            hurt = party(sketch, "other", recipient, against)
        _strike(sketch, dealer, hurt)


def _burn(sketch: Sketch, on: v.On, hurt: Key) -> None:
    source = on.subject if isinstance(on.subject, v.Filter) else v.Filter()
    like = props.printed(v.changed(v.reword(source, props.CHOSEN), all=source.all + source.any[:1]))
    if colors := [word for word in like.all if word in COLORS]:
        like = v.Filter(none=tuple(colors)) if sketch.vary("other-color") else like
    situations.arrange(sketch)
    by = player_for(sketch, source.controller) if source.controller else opponent(side(sketch, hurt))
    tools.use(sketch, "damage", by, hurt, like if like.all or like.none else None, sketch.traits.harm or 2)


def _strike(sketch: Sketch, dealer: Key, hurt: Key) -> None:
    combat = sketch.game.combat
    if sketch.game.turn.step == "declare_blockers" and sketch.find(dealer) in (
        *combat.attackers,
        *combat.blockers,
    ):
        sketch.go_to("combat_damage")
        return
    if dealer in PLAYERS or side(sketch, dealer) == side(sketch, hurt):
        raise Stuck("these two cannot meet in combat")
    if hurt not in PLAYERS and sketch.object(dealer).has("defender"):
        dealer, hurt = hurt, dealer
    situations.clash(sketch, dealer, [] if hurt in PLAYERS else [hurt], damage=True)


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
        key = _card(sketch, v.changed(phrase, controller=whose), player, on.origin or "hand", "spell")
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
    _discard(sketch, _card(sketch, on.subject, player_for(sketch, on.player), "hand"))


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
    phrase = props.merged(v.Filter(("Land",)), on.subject if isinstance(on.subject, v.Filter) else None)
    actions.cast_helper(sketch, _card(sketch, phrase, player_for(sketch, on.player), "hand"))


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
    _damage(sketch, v.On("damage", other=on.other or "self"))


def _countered(sketch: Sketch, on: v.On) -> None:
    key = _card(sketch, on.subject, sketch.you, "hand", "spell")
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
    "attacks": _attacks,
    "exerts": _attacks,
    "blocks": _blocks,
    "becomes_blocked": _blocks,
    "unblocked": _unblocked,
    "damage": _damage,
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
}
