"""Trying what a rule forbids, requires, allows or prices."""

from collections.abc import Callable

from mtg_conformance.auditing import actions, casting, filters, occasions, parties, props, situations, tools
from mtg_conformance.auditing.filters import Want
from mtg_conformance.auditing.moves import Act, Advance, Check, Key, Resolve, Stuck, opponent
from mtg_conformance.auditing.rehearsal import CARD
from mtg_conformance.auditing.situations import side
from mtg_conformance.auditing.sketch import Sketch
from mtg_oracle import vocabulary as v
from mtg_oracle.state import mana

Probe = Callable[[Sketch, v.Rule], None]


def _ruled(sketch: Sketch, rule: v.Rule, usually: str | None = None) -> Key:
    return parties.party(sketch, "subject", rule.what, usually)


def _price(sketch: Sketch, rule: v.Rule, payer: str) -> None:
    if rule.cost:
        mana = actions.mana_for(sketch, [rule.cost])
        actions.lands(sketch, payer, mana[sketch.vary("too-little-mana") :])


def _attack(sketch: Sketch, rule: v.Rule) -> None:
    key = _ruled(sketch, rule, sketch.opponent if rule.other else None)
    player = side(sketch, key)
    _price(sketch, rule, player)
    mates = [
        props.creature(sketch, player) for _ in range(0 if rule.cost else max(1, sketch.value(rule.amount)))
    ]
    situations.attack(sketch, [key, *mates], [[], [key], mates])
    if rule.rule == "may_exert":
        sketch.check()
        sketch.go_to("upkeep", player, anew=True)


def _block(sketch: Sketch, rule: v.Rule) -> None:
    key = _ruled(sketch, rule, opponent(sketch.game.active.id))
    player, number = side(sketch, key), sketch.value(rule.amount)
    _price(sketch, rule, player)
    if rule.rule == "blocks_as_if_flying":
        attackers = [props.have(sketch, Want(v.Filter(("Creature", "flying")), opponent(player)))]
    elif rule.other:
        attackers = [parties.party(sketch, "other", rule.other, opponent(player))]
    else:
        attackers = [situations.attacker_for(sketch, key)]
    if rule.rule == "extra_blocks":
        attackers += (props.creature(sketch, opponent(player)) for _ in range(min(number, 2) + 1))
    mates = [props.creature(sketch, player) for _ in range(number if rule.rule == "most_blocking" else 1)]
    if situations.attack(sketch, attackers):
        blocks = [(key, each) for each in attackers]
        beside = [(each, attackers[0]) for each in mates if rule.rule != "extra_blocks" and not rule.cost]
        situations.block(sketch, blocks + beside, [(), (blocks[0],), tuple(beside)])


def _be_blocked(sketch: Sketch, rule: v.Rule) -> None:
    key = _ruled(sketch, rule)
    number = sketch.value(rule.amount)
    if rule.other:
        blockers = [parties.party(sketch, "other", rule.other, opponent(side(sketch, key)))]
    else:
        blockers = [situations.blocker_for(sketch, key)]
    more = {"fewest_blockers": number - 1, "most_blockers": number, "all_must_block": 1}.get(rule.rule, 0)
    more += rule.rule == "must_be_blocked" and sketch.vary("two-could-block")
    blockers += (situations.blocker_for(sketch, key) for _ in range(more))
    if situations.attack(sketch, [key]):
        blocks = [(each, key) for each in blockers]
        tries = [tuple(blocks[:size]) for size in range(len(blocks))]
        situations.block(sketch, blocks[:1] if rule.rule == "must_be_blocked" else blocks, tries)


def _deal_damage(sketch: Sketch, rule: v.Rule) -> None:
    sketch.taste.sturdy = 5
    key = _ruled(sketch, rule)
    blockers = [situations.blocker_for(sketch, key)] if rule.rule == "assigns_as_unblocked" else []
    if sketch.object(key) in sketch.game.combat.attackers:
        sketch.go_to("combat_damage")
    else:
        situations.clash(sketch, key, blockers, damage=True)


def _untap(sketch: Sketch, rule: v.Rule) -> None:
    keys = [_ruled(sketch, rule)]
    if rule.rule == "most_untapping" and isinstance(rule.what, v.Filter):
        more = props.first_hit(sketch, rule.what, side(sketch, keys[0]))
        keys += (props.have(sketch, more) for _ in range(sketch.value(rule.amount)))
    for key in keys:
        if not sketch.object(key).tapped and not sketch.moves:
            sketch.tap(key)
        elif not sketch.object(key).tapped:
            tools.use(sketch, "tap", sketch.you, key)
            sketch.resolve()
    player = side(sketch, keys[0])
    sketch.go_to("upkeep", opponent(player) if rule.rule == "untaps_every_turn" else player, anew=True)
    if sketch.context and not sketch.is_twisted:  # an effect may be for one untap step only
        sketch.check()
        sketch.go_to("upkeep", player, anew=True)


def _cast(sketch: Sketch, rule: v.Rule) -> None:
    """Leaves the spell on the stack."""
    if rule.zone == "stack" and rule.what != "self":  # it is about other spells, while it waits
        with sketch.without_variations():
            casting.cast(sketch)
            tools.use(sketch, "gain life", sketch.opponent)
        return
    if rule.rule == "cast_as_instant":
        sketch.go_to("begin_combat")
        sketch.hurried = True
    if rule.what == "self":
        with sketch.without_variations():
            casting.cast(sketch)
        sketch.bound["subject"] = [CARD]
    elif isinstance(rule.what, v.Filter):
        phrase = rule.what
        if rule.rule == "costs_less" and not phrase.bounds:  # there must be something to take off
            phrase = v.changed(phrase, bounds=(v.Bound("mana_value", ">", sketch.value(rule.amount) + 1),))
        occasions.provoke(sketch, v.On("casts", phrase))
    sketch.hurried = False


def _untargeted_spell(sketch: Sketch, phrase: v.Ref | None) -> tuple[Key, v.Card]:
    phrase = phrase if isinstance(phrase, v.Filter) else v.Filter(("spell",))
    with sketch.one_side():
        want = props.pick_one(sketch, "spell", v.changed(phrase, zone="stack", controller="you", where=None))
    key = props.have(
        sketch, Want(filters.merged(want.fits, v.Filter(none=("colorless",))), sketch.you), "hand"
    )
    card = sketch.object(key).piece.card
    if not card or actions.slots_of(card, 0):
        raise Stuck("the engine has no such spell without targets")
    sketch.main_phase(sketch.you)
    return key, card


def _cast_for(sketch: Sketch, rule: v.Rule) -> None:
    key, _ = _untargeted_spell(sketch, rule.what)
    actions.act(sketch, "cast", sketch.you, key, [rule.cost or v.Cost()], costs=["alternative"])


def _pay_off_color(sketch: Sketch, rule: v.Rule) -> None:
    key, card = _untargeted_spell(sketch, rule.other)
    with sketch.plainly():
        needed = actions.mana_for(sketch, [v.Cost(card.faces[0].cost)])
    letter = next(each for each in "WUBRG" if each not in card.faces[0].cost)
    sketch.do(
        Act("cast", sketch.you, key, pay=tuple(actions.lands(sketch, sketch.you, letter * len(needed))))
    )


def _counter(sketch: Sketch, rule: v.Rule) -> None:
    _cast(sketch, rule)
    for key in sketch.bound.get("subject", sketch.keys(rule.what)):
        if sketch.object(key).zone == "stack":
            tools.use(sketch, "counter", opponent(side(sketch, key)), key)
            sketch.do(Resolve("top"))
            sketch.do(Check())


def _target(sketch: Sketch, rule: v.Rule) -> None:
    key = parties.party(sketch, "subject", rule.what)
    by = side(sketch, key) if sketch.vary("by-its-controller") else opponent(side(sketch, key))
    like = (
        filters.printed(v.changed(rule.other, any=(), all=rule.other.all + rule.other.any[:1]))
        if isinstance(rule.other, v.Filter)
        else None
    )
    sketch.hurried = True
    tools.aim_anything(sketch, by, key, like)
    sketch.hurried = False


def _regenerate(sketch: Sketch, rule: v.Rule) -> None:
    key = _ruled(sketch, rule)
    tools.use(sketch, "regenerate", side(sketch, key), key)
    sketch.resolve()
    tools.kill(sketch, key, sketch.you)


def _activate(sketch: Sketch, rule: v.Rule) -> None:
    if rule.zone == "stack":
        with sketch.without_variations():
            casting.cast(sketch)
            key = props.creature(sketch, sketch.opponent)
    else:
        key = _ruled(sketch, rule, sketch.opponent)
    sketch.states.append(("activated", key, None))
    situations.arrange(sketch)


def _become(sketch: Sketch, rule: v.Rule) -> None:
    if rule.word != "untapped":
        raise Stuck(f"there is no way to have it become {rule.word}")
    _untap(sketch, rule)


def _keep_damage(sketch: Sketch, rule: v.Rule) -> None:
    sketch.taste.sturdy = 5
    occasions.provoke(sketch, v.On("damage", other=rule.what))
    sketch.resolve()
    sketch.next_turn()


def _crew(sketch: Sketch, rule: v.Rule) -> None:
    key = _ruled(sketch, rule)
    needed = sketch.object(key).now.power + sketch.value(rule.amount) + sketch.vary("one-short")
    for card in sketch.helpers.fitting(v.Filter(("Vehicle", "crew"))):
        if any(getattr(each, "amount", 0) == needed for each in card.faces[0].abilities):
            sketch.wish("pick", [key])
            actions.act(sketch, "activate", side(sketch, key), sketch.put(card, side(sketch, key)), ())
            return
    raise Stuck(f"the engine has no helper with crew {needed}")


def _attach(sketch: Sketch, rule: v.Rule) -> None:
    key = _ruled(sketch, rule)
    aura = props.have(sketch, Want(v.Filter(("Aura",), zone="hand"), sketch.you))
    actions.cast_helper(sketch, aura, key)


def _prevent(sketch: Sketch, rule: v.Rule) -> None:
    tools.use(sketch, "fog", sketch.opponent)
    sketch.resolve()
    situations.clash(sketch, _ruled(sketch, rule), [], damage=True)


def _on(event: v.EventKind, subject: bool = False) -> Probe:
    """For a rule about an event."""
    return lambda sketch, rule: occasions.provoke(
        sketch, v.On(event, rule.what) if subject else v.On(event, player=rule.what)
    )


def _enter(sketch: Sketch, rule: v.Rule) -> None:
    occasions.provoke(sketch, v.On("moves", rule.what, destination="battlefield"))


def _play_lands(sketch: Sketch, rule: v.Rule) -> None:
    player = parties.player_for(sketch, rule.what)
    for _ in range(min(sketch.value(rule.amount), 3) + 2 if rule.rule == "extra_lands" else 1):
        actions.cast_helper(sketch, props.have(sketch, Want(v.Filter(("Land",), zone="hand"), player)))
        sketch.resolve()


def _hand_size(sketch: Sketch, rule: v.Rule) -> None:
    player = parties.player_for(sketch, rule.what)
    card = props.card_for(sketch, filters.CREATURE, "hand")
    for _ in range(9 + max(0, sketch.value(rule.amount)) * (rule.rule == "hand_size_changes")):
        sketch.put(card, player, "hand")
    sketch.go_to("end", player)
    sketch.next_turn()


def _keep_mana(sketch: Sketch, rule: v.Rule) -> None:
    for land in actions.lands(sketch, sketch.you, rule.word or "G"):
        actions.act(sketch, "activate", sketch.you, land, ())
    sketch.do(Advance("begin_combat"))


def _legends(sketch: Sketch, rule: v.Rule) -> None:
    legend = props.card_for(sketch, v.Filter(("Legendary", "Creature")), "battlefield")
    sketch.put(legend, sketch.you)
    actions.cast_helper(sketch, sketch.put(legend, sketch.you, "hand"))


def _win(sketch: Sketch, rule: v.Rule) -> None:
    occasions.provoke(sketch, v.On("loses_game", player="you" if rule.what == "opponents" else "opponents"))


def _trigger_again(sketch: Sketch, rule: v.Rule) -> None:
    def gains_on_entering(card: v.Card) -> bool:
        match card.faces[0].abilities:
            case (
                v.Triggered(on=(v.On("moves", "self", destination="battlefield"),), effects=(v.GainLife(),)),
            ):
                return "Creature" in card.faces[0].type
        return False

    for card in sketch.helpers.those("gains on entering", gains_on_entering, r"enters.*, you gain \d life"):
        actions.cast_helper(sketch, sketch.put(card, parties.player_for(sketch, "you"), "hand"))
        return


def _devote(sketch: Sketch, rule: v.Rule) -> None:
    def drains_by_devotion(card: v.Card) -> bool:
        return any(isinstance(term, v.Devotion) for term in v.walk(card))

    for card in sketch.helpers.those(
        "drains by devotion", drains_by_devotion, r"enters.*life.*your devotion"
    ):
        actions.cast_helper(sketch, sketch.put(card, parties.player_for(sketch, "you"), "hand"))
        return


def _cast_for_life(sketch: Sketch, rule: v.Rule) -> None:
    def costs_life(card: v.Card) -> bool:
        costs = (term for term in v.walk(card) if isinstance(term, v.Casting))
        return any(each.additional and each.additional.life for each in costs)

    for card in sketch.helpers.those("costs life", costs_life, r"additional cost.*pay \d life"):
        actions.cast_helper(sketch, sketch.put(card, parties.player_for(sketch, rule.what), "hand"))
        return


def _each(probe: Probe, *rules: str) -> dict[str, Probe]:
    return dict.fromkeys(rules, probe)


PROBES: dict[str, Probe] = {
    **_each(
        _attack,
        "cant_attack",
        "cant_attack_alone",
        "must_attack",
        "goaded",
        "most_attacking",
        "ignores_defender",
    ),
    **_each(_attack, "may_exert", "attacks_as_if_hasty"),
    **_each(_activate, "activates_as_if_hasty", "loyalty_as_instant", "activations_each_turn"),
    "must_be_targeted": _target,
    **_each(_on("searches"), "cant_search", "searches_top"),
    **_each(_on("tapped_for_mana", subject=True), "produces_times", "produces_instead"),
    "copies_more": _on("copies"),
    "mana_turns": _keep_mana,
    "cant_pay_life": _cast_for_life,
    **_each(_trigger_again, "triggers_nothing", "enters_unnoticed"),
    **_each(_devote, "more_devotion"),
    **_each(_block, "cant_block", "cant_block_alone", "must_block", "extra_blocks", "most_blocking"),
    **_each(_block, "blocks_as_if_flying"),
    **_each(_be_blocked, "cant_be_blocked", "must_be_blocked", "all_must_block", "fewest_blockers"),
    **_each(_be_blocked, "most_blockers"),
    **_each(_deal_damage, "assigns_no_damage", "assigns_by_toughness", "assigns_as_unblocked"),
    **_each(_untap, "doesnt_untap", "may_stay_tapped", "most_untapping", "untaps_every_turn"),
    **_each(_cast, "cant_be_cast", "cast_as_instant", "costs_more", "costs_less", "costs_at_least"),
    **_each(_target, "cant_be_targeted", "has_keyword"),
    **_each(_activate, "cant_activate", "activation_costs_more", "activation_costs_less"),
    "may_be_cast_for": _cast_for,
    "has_as_cast": _cast,
    "spends_as_any": _pay_off_color,
    **_each(_play_lands, "cant_play_lands", "extra_lands"),
    **_each(_hand_size, "hand_size_is", "hand_size_changes", "no_hand_size"),
    **_each(_on("loses_game"), "cant_lose", "survives_no_life", "life_floor"),
    **_each(_on("counters_put", subject=True), "cant_get_counters", "counter_limit"),
    "cant_be_countered": _counter,
    **_each(_crew, "cant_crew", "taps_for_more"),
    "cant_be_attached": _attach,
    "cant_become": _become,
    "evasion_ignored": _be_blocked,
    "hexproof_ignored": _target,
    "keeps_damage": _keep_damage,
    "damage_cant_be_prevented": _prevent,
    "stays_despite_protection": lambda *_: None,  # it shows by the Aura's being there
    "cant_be_regenerated": _regenerate,
    "cant_be_sacrificed": _on("sacrifices", subject=True),
    "cant_enter": _enter,
    "cant_gain_life": _on("gains_life"),
    "cant_lose_life": _on("loses_life"),
    "cant_draw": _on("draws"),
    "cant_win": _win,
    "keeps_mana": _keep_mana,
    "ignores_legend_rule": _legends,
    "triggers_again": _trigger_again,
}


def spend(sketch: Sketch, use: v.ManaUse) -> None:
    """Offer mana that has a restriction for a spell, with lands for the rest of its cost."""
    floating = mana.letters_in(sketch.rehearsal.players[sketch.you].pool)
    phrase = v.changed(use.spells or v.Filter(("spell",)), zone="stack", controller="you")
    with sketch.one_side():
        want = props.pick_one(sketch, "spent-on", phrase)
    costly = v.Filter(bounds=(v.Bound("mana_value", ">", len(floating)),))
    key = props.have(sketch, Want(filters.merged(want.fits, costly), sketch.you), "hand")
    card = sketch.object(key).piece.card
    if card and not actions.slots_of(card, 0):
        with sketch.plainly():
            needed = list(actions.mana_for(sketch, [v.Cost(card.faces[0].cost)]))
        for letter in floating:
            needed.pop(needed.index(letter) if letter in needed else -1)
        sketch.do(Act("cast", sketch.you, key, pay=tuple(actions.lands(sketch, sketch.you, "".join(needed)))))


def permit(sketch: Sketch, ability: v.Permit) -> None:
    if isinstance(ability.what, v.Filter) and not ability.what.among:
        cards = filters.merged(ability.what, ability.fits and v.changed(ability.fits, zone=ability.what.zone))
        keys = [props.have(sketch, props.pick_one(sketch, "card", cards, sketch.you))]
    else:
        keys = sketch.keys(ability.what)[:1]
    for key in keys:
        if key == CARD:
            casting.cast(sketch)
        elif key != "filler":
            actions.cast_helper(sketch, key, by=sketch.you)


def keyword_in_play(sketch: Sketch, keyword: v.Keyword) -> None:
    """For a keyword that only changes a rule: attack into a blocker, and in variations do otherwise."""
    key, quality = sketch.holder, keyword.quality
    if quality and keyword.name != "landwalk":
        _meet_quality(sketch, quality)
        return
    ways = (
        [""]
        if quality
        else ["", "unblocked"]
        if keyword.amount
        else ["", "unblocked", "blocking", "targeted"]
    )
    if quality:
        props.have(sketch, props.pick_one(sketch, "land", v.changed(quality, controller="opponents")))
    way = sketch.one_of([(each, each) for each in ways])
    sketch.hurried = way == "targeted" or keyword.name == "haste"
    if way == "blocking":
        flyer = props.have(sketch, Want(v.Filter(("Creature", "flying")), sketch.opponent))
        situations.clash(sketch, flyer, [key], damage=True)
    elif way == "targeted":
        tools.kill(sketch, key, sketch.opponent)
    else:
        blockers = [] if way else [props.creature(sketch, sketch.opponent)]
        if situations.attack(sketch, [key]):
            situations.block(sketch, [(each, key) for each in blockers])
            sketch.resolve()
            sketch.do(Advance("combat_damage"))


def _meet_quality(sketch: Sketch, quality: v.Filter) -> None:
    """That of a protection, or of a hexproof: as a creature in combat, or else as a spell."""
    key = sketch.holder
    foe = filters.merged(filters.CREATURE, quality)
    if {"Instant", "Sorcery", "spell"}.isdisjoint(quality.all + quality.any) and not sketch.vary("targeted"):
        other = props.have(sketch, props.pick_one(sketch, "foe", foe))
        attacker, blocker = (
            (other, key) if sketch.object(key).has("defender") or sketch.vary("attacked") else (key, other)
        )
        situations.clash(sketch, attacker, [blocker], damage=True)
    else:
        sketch.hurried = True
        like = filters.printed(v.changed(quality, all=quality.all + quality.any[:1]))
        tools.aim_anything(sketch, sketch.opponent, key, like)
