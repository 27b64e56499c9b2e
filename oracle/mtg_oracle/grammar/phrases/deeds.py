"""What a player is told to do."""

from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import wording_labelled
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    YOU,
    Changing,
    Item,
    Reading,
    Ruling,
    Thing,
    Unread,
    holds_any,
    need,
    shape,
    sure,
    uses,
    wording,
)
from mtg_oracle.grammar.phrases import (
    amounts,
    announcements,
    copies,
    costs,
    descriptions,
    edicts,
    keywords,
    moves,
    pronouns,
    rules,
    sortings,
    special_rules,
    texts_and_sizes,
    things,
    tokens,
)

_ANY_COLOR = tuple("WUBRG")
_MOST_COMBINED = 4  # so many are written out one by one
_CARD = frozenset({"card"})
_PLAIN = ("one", "number", "choice")


def deed(r: Reading, tree: Parse) -> list[Item]:
    need(not r.actor.indefinite)
    if keyword := wording_labelled(tree.data):
        if keyword.place != "player_deed" and r.actor.ref != "you":
            return _by_another(r, tree)
        return list(keyword.read(r, *tree.children))
    for reader in (
        moves.move,
        copies.deed,
        announcements.deed,
        sortings.deed,
        texts_and_sizes.deed,
        _for_a_player,
        _to_permanents,
        _with_counters,
        rules.player_rule,
        edicts.of_a_player,
        special_rules.player_rule,
    ):
        if (found := reader(r, tree)) is not None:
            return found
    if r.actor.ref != "you":
        need(tree.data in ("scry", "surveil") or tree.data == "decide" and not r.actor.many)
        return _by_another(r, tree)
    return _for_you(r, tree)


def _by_another(r: Reading, tree: Parse) -> list[Item]:
    """For a deed that has no words for who does it, and names no player or object."""
    actor, slots = r.actor, len(r.slots)
    need(all(isinstance(each, str) or each is None or each.data in _PLAIN for each in tree.children))
    r.actor = YOU
    items = deed(r, tree)
    r.actor = actor
    effects = tuple(each for each in items if isinstance(each, v.Effect) and not isinstance(each, v.Payable))
    need(len(effects) == len(items) and len(r.slots) == slots)
    r.revise(lambda it: uses(it.ref, "remembered") and actor.many, lost=True)
    return [v.Instruct(actor.ref, effects)]


def own(r: Reading, tree: Parse) -> None:
    """ "Your" or "their" must mean the player who acts."""
    need((tree.first.lower() == "your") == (r.actor.ref == "you"))


def life(r: Reading, tree: Parse) -> v.Amount:
    if tree.data == "half_life":
        own(r, tree.children[0])
        whose = "affected" if r.actor.many else r.actor.ref
        return v.Half(v.Stat("life", whose), amounts.rounds_up(r, tree.children[1]))
    return amounts.amount(r, tree)


def counters(r: Reading, tree: Parse) -> v.Counters:
    match shape(tree):
        case "counters", count, kind:
            return v.Counters(kind, amounts.amount(r, count))
        case "counters_equal", kind, count:
            return v.Counters(kind, amounts.amount(r, count))
    return v.Counters(tree.children[0])


def _for_a_player(r: Reading, tree: Parse) -> list[Item] | None:
    who = r.actor.ref
    match shape(tree):
        case "draw", count:
            number = amounts.amount(r, count)
            drawn = Thing("result", _CARD, number != 1, zone="hand", by_noun=True, lost=True)
            r.mention(drawn)
            return [v.Draw(number, who)]
        case "mill", count:
            number = amounts.amount(r, count)
            milled = Thing(
                "result", _CARD, number != 1 or r.actor.many, zone="graveyard", by_noun=number == 1
            )
            return [v.Mill(number, who), r.remember(replace(milled, apiece=number == 1 and r.actor.many))]
        case "discard", cards:
            return _discard(r, cards)
        case "discard_at_random", cards:
            discard, *rest = _discard(r, cards)
            need(isinstance(discard, v.Discard) and discard.amount != "all" and not discard.up_to)
            return [v.changed(discard, at_random=True), *rest]
        case "discard_hand", whose:
            own(r, whose)
            return [v.Discard("all", who)]
        case "gain_life", amount:
            return [v.GainLife(life(r, amount), who)]
        case "lose_life", amount:
            return [v.LoseLife(life(r, amount), who)]
        case "get_counters", what:
            got = counters(r, what)
            return [v.PutCounters(got.counter, got.amount, who)]
        case ("get_energy", count, symbols) | ("get_energy_equal", symbols, count):
            need(count is None or symbols == "{E}")
            return [v.PutCounters("energy", amounts.amount(r, count) if count else symbols.count("E"), who)]
        case "get_emblem", abilities:
            given = keywords.granted(r, abilities, v.Face("Emblem", ""))
            return [v.GetEmblem(tuple(given), who)]
        case "add_mana", mana:
            if mana.data == "any_combination":  # each is chosen by itself
                times, *symbols = mana.children
                each = v.AddMana(tuple(map(_letters, symbols)) or _ANY_COLOR, who=who)
                if (lexicon.number(times) or _MOST_COMBINED + 1) > _MOST_COMBINED:
                    return [v.changed(each, amount=amounts.number(times), mixed="freely")]
                return [each] * sure(lexicon.number(times))
            return [v.changed(_mana(r, mana), who=who)]
        case "reveal_hand", whose:
            own(r, whose)
            r.mention(replace(r.actor, done="hand shown"))
            return []
        case ("win" | "lose",):
            return [v.EndGame("win" if tree.data == "win" else "lose", who)]
        case ("skip_that",):
            need(r.skipping)
            return []
        case "extra_turn", count:
            times = amounts.amount(r, count)
            return [v.ExtraTurn(who) if times == 1 else v.Repeat((v.ExtraTurn(who),), times)]
        case "discard_so_many", count:
            cards = Thing("result", _CARD, plural=True, zone="graveyard", done="discarded", by_noun=True)
            return [v.Discard(amounts.amount(r, count), who), r.remember(cards)]
        case "lose_counters", kind:
            return [v.RemoveCounters(kind or "any", "all", who)]
        case "create_one", *made:
            options = tuple((tokens.create(r, each)[0],) for each in made)
            need(not r.actor.many and not holds_any(options, v.Target))
            r.revise(lambda it: it.ref == "remembered", lost=True)
            return [v.changed(v.Pick((), who), options=options)]
        case "skip", whose, upcoming, what:
            own(r, whose)
            return _skip(r, wording(what), bool(upcoming))
        case "create", *made:
            return tokens.create(r, made[0]) if len(made) == 1 else tokens.create_together(r, made)
        case "create_again", count:
            return tokens.create_again(r, amounts.amount(r, count))
        case "gain_control", what:
            taken = things.permanent(r, what)
            if r.actor.many:  # each takes what they own
                need(descriptions.filter_of(taken).owner == who)
                who = v.OwnerOf("affected")
            return r.acted_on(taken, [Changing(taken.ref, (v.Control(who),), static=False, endless=True)])
    return None


def _skip(r: Reading, what: str, once: bool) -> list[Item]:
    steps: dict[str, v.StepName] = {
        "untap step": "untap", "upkeep step": "upkeep", "draw step": "draw", "combat phase": "combat",
    }  # fmt: skip
    need(once != r.static and not (once and r.actor.many))
    on = (
        v.On("turn", player=r.actor.ref)
        if what == "turn"
        else v.On("step", player=r.actor.ref, step=steps[what])
    )
    return [Ruling(v.Replace(on, once=once), "forever" if once else None)]


def _discard(r: Reading, tree: Parse) -> list[Item]:
    cards = things.phrase(r, tree, "object", choosing=True)
    ref, who = cards.ref, r.actor.ref
    if cards.is_stable:
        need(cards.zone == "hand" or ref == "self")
        return [v.Discard("all", who, v.Filter(among=ref))]
    need(cards.zone == "nowhere" and "card" in cards.nouns)
    count: v.Amount | None = None
    up_to = isinstance(ref, v.Choose) and (ref.up_to or ref.any_number)
    if isinstance(ref, v.Choose):
        count, ref = None if ref.any_number else ref.count, ref.of
    fits = descriptions.filter_of(replace(cards, ref=ref))
    effect = v.Discard("all" if count is None else count, who, None if fits == v.Filter(("card",)) else fits)
    need(not fits.group)
    effect = v.changed(effect, up_to=up_to, at_random=getattr(cards.ref, "at_random", False))
    return [effect, r.remember(replace(cards, zone="graveyard", done="discarded", by_noun=True))]


def _letters(symbols: str) -> str:
    parts = symbols.strip("{}").split("}{")
    need(all(part in tuple("WUBRGC") or part.isdigit() and len(part) == 1 for part in parts))
    return "".join("C" * int(part) if part.isdigit() else part for part in parts)


def _mana(r: Reading, tree: Parse) -> v.AddMana:
    match shape(tree):
        case "mana_symbols", *options:
            return v.AddMana(tuple(map(_letters, options)))
        case "any_color", count:
            return v.AddMana(_ANY_COLOR, amounts.amount(r, count))
        case "chosen_color", count:
            return v.AddMana(("chosen color",), amounts.amount(r, count))
        case "different_colors", count:
            return v.AddMana(_ANY_COLOR, amounts.number(count), mixed="all_different")
        case "symbol_or_chosen", symbol:
            return v.AddMana((_letters(symbol), "chosen color"))
        case "mana_amount", symbol, count:
            return v.AddMana((_letters(symbol),), amounts.amount(r, count))
        case "so_many_symbols", count, symbol:
            need(len(symbol) == 3)
            return v.AddMana((_letters(symbol),), amounts.number(count))
        case "could_produce", what, model:
            types = _ANY_COLOR + ("C",) * (wording(what) == "type")
            return v.AddMana(types, like="could_produce", of=things.near(r, model).ref)
        case "as_produced", _:
            need(any(it.ref == "subject" for _, it in r.mentions))
            return v.AddMana((*_ANY_COLOR, "C"), like="produced")
        case ("commander_identity",):
            return v.AddMana(_ANY_COLOR, like="commander_identity")
        case "color_among", group:
            return v.AddMana(_ANY_COLOR, like="colors", of=amounts.countable(r, group).ref)
        case "color_of", whose:
            return v.AddMana(_ANY_COLOR, like="colors", of=things.holder(r, whose).ref)
        case "that_much_mana", symbol:
            return v.AddMana((_letters(symbol),), amounts.amount(r, Parse("that_much", [])))
    raise Unread


def _to_permanents(r: Reading, tree: Parse) -> list[Item] | None:
    if tree.data not in ("tap", "untap", "tap_or_untap", "regenerate", "transform", "remove_from_combat"):
        return None
    found = things.permanent(r, tree.children[0])
    ref = found.ref
    need(found.is_stable or tree.data != "regenerate" or isinstance(ref, v.Filter))
    effects: dict[str, v.Effect] = {
        "tap": v.Tap(ref),
        "untap": v.Untap(ref),
        "tap_or_untap": v.Pick(((v.Tap(ref),), (v.Untap(ref),))),
        "regenerate": v.Regenerate(ref),
        "transform": v.SetStatus("transformed", ref),
        "remove_from_combat": v.SetStatus("out_of_combat", ref),
    }
    need(tree.data != "tap_or_untap" or not found.many)
    return [effects[tree.data]] if tree.data == "regenerate" else r.acted_on(found, [effects[tree.data]])


def _put(r: Reading, what: Parse, on: Parse) -> list[Item]:
    put = counters(r, what)
    bearer = things.permanent(r, on)
    return r.acted_on(bearer, [v.PutCounters(put.counter, put.amount, bearer.ref)])


def _with_counters(r: Reading, tree: Parse) -> list[Item] | None:
    match shape(tree):
        case "put_counters", what, on:
            return _put(r, what, on)
        case "put_kinds", *kinds, on:
            bearer = things.permanent(r, on)
            need(bearer.is_stable)
            return [
                v.PutCounters(it.counter, it.amount, bearer.ref)
                for it in (counters(r, each) for each in kinds)
            ]
        case "put_one_kind", *kinds, on:
            bearer = things.permanent(r, on)
            need(bearer.is_stable and not bearer.many)
            each = (v.Counters(it) if isinstance(it, str) else counters(r, it) for it in kinds)
            return [
                v.Pick(tuple((v.PutCounters(it.counter, it.amount, bearer.ref),) for it in each), r.actor.ref)
            ]
        case "put_counters_twice", what, on, more, other:
            return _put(r, what, on) + _put(r, more, other)
        case "put_counters_equal", kind, on, count:
            bearer = things.permanent(r, on)
            return r.acted_on(bearer, [v.PutCounters(kind, amounts.amount(r, count), bearer.ref)])
        case "distribute", count, kind, among:
            return [v.PutCounters(kind, "divided", divided_among(r, amounts.amount(r, count), among))]
        case "double_counters", kind, on:
            bearer = things.permanent(r, on)
            return r.acted_on(bearer, [v.PutCounters(kind, v.CountersOn(kind, "affected"), bearer.ref)])
        case "remove_counters", what, source:
            removed = counters(r, what)
            return [v.RemoveCounters(removed.counter, removed.amount, things.permanent(r, source).ref)]
        case ("remove_counted",):  # "if there are three or more such counters on it, remove them"
            counted = r.measured
            if not isinstance(counted, v.CountersOn) or counted.counter == "any" or counted.of != "self":
                raise Unread
            r.mention(r.itself)
            return [v.RemoveCounters(counted.counter, "all")]
        case "remove_all_counters", kind, source:
            return [v.RemoveCounters(kind or "any", "all", things.permanent(r, source).ref)]
    return None


def divided_among(r: Reading, total: v.Amount, tree: Parse) -> v.Ref:
    """The targets among which something is divided (601.2d)."""
    among = things.thing(r, tree)
    need(among.ref == v.Target(len(r.slots)) and among.plural and not any(slot.divide for slot in r.slots))
    need(not uses(total, "result_amount", "remembered"))
    r.slots[-1] = v.changed(r.slots[-1], divide=total)
    return among.ref


def _for_you(r: Reading, tree: Parse) -> list[Item]:
    match shape(tree):
        case "scry" | "surveil", count:
            return [v.Scry(amounts.amount(r, count), tree.data == "surveil")]
        case ("flip_coin",):
            return [v.FlipCoin()]
        case "roll_die", die:
            name = wording(die)
            return [v.RollDie(int(name[1:]) if name[1:].isdigit() else 6)]
        case "look_at_hand", whose:
            r.mention(replace(things.player(r, whose), done="hand shown"))
            return []
        case "decide", what, but:
            if but and wording(what) == "card type":
                but = but.capitalize()
            return [v.changed(decision(what), but=(but,) if but else ())]
        case "abandon", this:
            return [v.SetStatus("abandoned", things.definite(r, this).ref)]
        case "hand_over", taker:
            giver = pronouns.it(r)
            return [v.HandOverCounters(things.permanent(r, taker).ref, giver.ref)]
        case "move_counters", source, taker:
            giver = things.permanent(r, source)
            return [v.HandOverCounters(things.permanent(r, taker).ref, giver.ref, move=True)]
        case "counter", what:
            found = things.thing(r, what, "object")
            need(found.zone == "stack")
            return [v.Counter(found.ref)]
        case "attach", what, to:
            attached = things.permanent(r, what)
            r.revise(lambda it: it.ref == attached.ref, by_noun=True)
            host = things.permanent(r, to)
            need(not host.many and host.ref != attached.ref)
            return (
                r.acted_on(host, [v.Attach(host.ref, attached.ref)])
                if host.is_stable
                else [v.Attach(host.ref, attached.ref)]
            )
        case "turn_over", what, face:
            found = things.permanent(r, what)
            up = wording(face) == "face up"
            return r.acted_on(found, [v.SetStatus("face_up" if up else "face_down", found.ref)])
        case "control_host", adjective, noun:
            return [Changing(r.mention(things.host(adjective, noun)).ref, (v.Control(),))]
        case "exchange_control", what:
            pair = things.permanent(r, what)
            need(pair.plural and pair.is_stable)
            return [v.Exchange(pair.ref)]
        case "exchange_life", other:
            return [v.Exchange(v.Together(("you", things.thing(r, other, "player").ref)))]
        case "switch", whose:
            return [Changing(r.mention(things.holder(r, whose)).ref, (v.Switch(),), static=False)]
        case "double", whose, what:
            return _double(r.mention(things.holder(r, whose)), what)
        case "double_named", what, whose:
            return _double(things.permanent(r, whose), what)
        case "change_target" | "change_targets", what:
            found = things.thing(r, what, "object")
            single = isinstance(found.ref, v.Target) and uses(r.slots[-1], v.Bound("targets", "=", 1))
            need(found.zone == "stack" and not found.many and (single or tree.data == "change_targets"))
            return [v.Retarget(found.ref, must=tree.data == "change_target")]
        case "pay", _:  # whoever cannot or will not pay just does not (118.3c)
            cost = costs.costs(r, [tree])
            need("X" not in cost.mana and cost == v.Cost(cost.mana))
            return [v.May(cost=cost)]
        case ("end_turn" | "end_the_combat",):
            return [v.EndTurn(combat_only=tree.data != "end_turn")]
    raise Unread


def _double(creature: Thing, what: Parse) -> list[Item]:
    """Doubling a size adds as much again (701.10b)."""
    toughness = v.Stat("toughness", "affected") if "toughness" in wording(what) else 0
    return [Changing(creature.ref, (v.Modify(v.Stat("power", "affected"), toughness, True),), static=False)]


def decision(tree: Parse) -> v.Decide:
    return v.changed(v.Decide("color"), what=wording(tree).replace(" ", "_"))
