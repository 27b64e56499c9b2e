"""Numbers, and the phrases that stand for them."""

from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import wording_labelled
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Reading,
    Thing,
    Unread,
    holds_any,
    need,
    shape,
    sure,
    uses,
    wording,
)
from mtg_oracle.grammar.phrases import conditions, descriptions, history, pronouns, things
from mtg_oracle.vocabulary.words import MANA_OF_LAND

_COUNTED = (v.Discard, v.Sacrifice, v.Move, v.Destroy, v.LoseLife, v.DealDamage, v.RemoveCounters, v.Mill)
_SEVERAL = ("players", "opponents")
_DONE_BY: dict[str, type] = {
    "destroyed": v.Destroy, "discarded": v.Discard, "sacrificed": v.Sacrifice, "exiled": v.Move,
    "returned": v.Move, "milled": v.Mill, "tapped": v.Tap, "life lost": v.LoseLife,
    "damage dealt": v.DealDamage,
}  # fmt: skip
_DISTINCT: dict[str, v.Trait] = {
    "card type": "card_types", "basic land type": "basic_land_types", "color": "colors",
    "permanent type": "permanent_types", "mana value": "mana_values", "power": "powers",
    "kind of counter": "counters",
}  # fmt: skip
_RELATIONS: dict[str, v.Relation] = {
    "equal": "=", "just": "=", "at_most": "<=", "at_least": ">=", "less": "<", "greater": ">",
}  # fmt: skip


def number(word: str) -> v.Amount:
    return "x" if word == "X" else sure(lexicon.number(word))


def signed(word: str) -> v.Amount:
    """One side of "+2/-X"."""
    return times(-1, number(word[1:])) if word[0] == "-" else number(word.lstrip("+"))


def times(factor: v.Amount, of: v.Amount) -> v.Amount:
    if isinstance(factor, int) and isinstance(of, int):
        return factor * of
    return of if factor == 1 else 0 if factor == 0 else v.Times(factor, of)


def rounds_up(r: Reading, rounding: Parse | None) -> bool:
    return wording(rounding) == "up" if rounding else sure(r.rounds_up)


def stat_name(tree: Parse) -> v.StatName:
    names: dict[str, v.StatName] = {"power": "power", "toughness": "toughness", "mana value": "mana_value"}
    return names[wording(tree)]


def amount(r: Reading, tree: Parse | str) -> v.Amount:
    """A count, an amount, or what follows "for each"."""
    if isinstance(tree, str):
        return number(tree)
    outer, r.counting = r.counting, True
    keyword = wording_labelled(tree.data)
    found: v.Amount = keyword.read(r, *tree.children) if keyword else _amount(r, tree)
    r.counting = outer
    return found


def _amount(r: Reading, tree: Parse) -> v.Amount:
    match shape(tree):
        case ("one",):
            return 1
        case ("two",):
            return 2
        case ("prevented_amount",):
            need(r.event_amount == "that_much" and r.within_prevention)
            return "that_much"
        case "number", word:
            return number(word)
        case ("x",):
            return "x"
        case ("that_much",):
            return _that_much(r)
        case "twice", of:
            return times(2, amount(r, of))
        case "times", factor, of:
            return times(number(factor), amount(r, of))
        case "times_x", factor:
            return times(number(factor), "x")
        case "plus" | "both_counts", first, second:
            return v.Sum((amount(r, first), amount(r, second)))
        case "minus", first, second:
            return v.Sum((amount(r, first), times(-1, amount(r, second))))
        case "half", of, rounding:
            return v.Half(amount(r, of), rounds_up(r, rounding))
        case "half_of_x", word:
            return v.Half(number(word), rounds_up(r, None))
        case "half_library", _, rounding:
            cards = v.Filter(zone="library", owner="affected" if r.actor.many else r.actor.ref)
            return v.Half(v.Count(cards), wording(rounding) == "up")
        case "stat_of", whose, stat:
            return v.Stat(stat_name(stat), _one(things.holder(r, whose)))
        case "stat_of_named", stat, whose:
            return v.Stat(stat_name(stat), _one(things.definite(r, whose, "object")))
        case "greatest" | "least" | "total", stat, group:
            return v.Stat(
                stat_name(stat), _several(r, group).ref, tree.data == "greatest", tree.data == "least"
            )
        case "their_total", stat:
            return v.Stat(stat_name(stat), _several(r, Parse("they", [])).ref)
        case "extreme_life", extreme:
            highest = wording(extreme) in ("greatest", "highest")
            return v.Stat("life", "players", highest, not highest)
        case "most", each:
            return _most(r, *each.children)
        case "starting_life", whose:
            return v.Stat("starting_life", _one(things.player(r, whose)))
        case "amount_paid", _:
            need(uses(history.instruction(r, v.PayAnyAmount), "chosen_number"))
            return "chosen_number"
        case ("life_just_gained",):
            need(r.event_amount == "that_much" and not r.effects)
            return "that_much"
        case ("difference",):
            return sure(r.difference)
        case ("chosen_devotion",):
            return v.Devotion(("chosen color",))
        case "life_total", whose:
            return v.Stat("life", _one(things.player(r, whose)))
        case ("speed",):
            return v.Stat("speed", "you")
        case "devotion", *colors:
            return v.Devotion(tuple(color.lower() for color in colors))
        case "life_changed", who, change:
            return life_changed(things.player(r, who), change)
        case "amount_this_way", what:
            need(isinstance(r.last, _DONE_BY[wording(what)]))
            return _last_amount(r)
        case ("life_this_way",):
            need(isinstance(r.last, v.LoseLife))
            return _last_amount(r)
    return _of_the_past(r, tree) or _of_objects(r, tree) or _counted(r, tree)


def _most(r: Reading, description: Parse, players: str, *past: Parse) -> v.Most:
    """Of the things that one player controls, or did something to."""
    found = descriptions.filter_of(countable(r, description, anywhere=bool(past)))
    if past:
        each = Thing("candidate", frozenset({"player"}))
        found = history.restricted(r, found, history.clause_of(Parse("", [*past]), each))
    else:
        found = descriptions.narrowed(found, controller="candidate")
    return v.Most(v.Count(found), things.player(r, Parse("any_player", [players], "each")).ref)


def _of_the_past(r: Reading, tree: Parse) -> v.Amount | None:
    match shape(tree):
        case "damage_so_far", combat, *circumstances, span:
            r.as_last_resort()
            on = v.On("damage", combat=wording(combat) == "combat" if combat else None)
            for each in circumstances:
                need(each.data in ("by_source", "to_recipient"))
                party = things.near(r, each.children[0]).ref
                on = v.changed(on, **{"subject" if each.data == "by_source" else "other": party})
            return history.sum_of(r, on, span, v.DealDamage)
        case "life_so_far", who, verb, span:
            return history.of_player(r, things.player(r, who), Parse("player_life", [verb, None, span]))[0]
        case "counters_removed", kind:
            r.as_last_resort()
            if r.counters_paid and not holds_any(r.so_far, v.RemoveCounters):
                return "x"
            history.instruction(r, v.RemoveCounters)
            return v.Tally(v.On("counters_removed", counter=kind), amounts=True, span="this_way")
        case "mana_spent_on", spell:
            return v.ManaSpent(of=conditions.spell_or_permanent(r, spell))
        case "symbol_spent_on", symbol, spell:
            need(symbol[1] in "WUBRGCS" and symbol in (f"{{{symbol[1]}}}" * n for n in (1, 2)))
            spent = v.ManaSpent(symbol[1], of=conditions.spell_or_permanent(r, spell))
            return v.Half(spent) if len(symbol) > 3 else spent
        case "mana_spent_from", kinds, spell:
            sources = descriptions.filter_of(descriptions.describe(r, kinds))
            return v.ManaSpent(of=conditions.spell_or_permanent(r, spell), made_by=sources)
        case "colors_spent", spell:
            return v.ManaSpent(colors=True, of=conditions.spell_or_permanent(r, spell))
    return None


def _of_objects(r: Reading, tree: Parse) -> v.Amount | None:
    match shape(tree):
        case "bare", *_:
            return number_of(countable(r, tree).ref)
        case "how_many_of", those:
            return v.Count(_several(r, those).ref)
        case "differently_named", group:
            return v.Distinct("names", countable(r, group).ref)
        case "kinds_of_counter", bearer:
            return v.Distinct("counters", _one(things.near(r, bearer)))
        case "counters_among", kind, group:
            r.as_last_resort()
            among = countable(r, group)
            need(among.plural)
            return v.CountersOn(kind or "any", among.ref)
        case ("its_colors",):
            return v.Stat("colors", _one(pronouns.it(r)))
        case "colors_of", named:
            return v.Stat("colors", conditions.topic(r, named).ref)
        case ("further_targets",):
            return v.Sum((v.Stat("targets"), -1))
        case ("party",):
            return v.Party()
        case "symbols_among", color, group:
            return v.Devotion((color.lower(),), _several(r, group).ref)
        case "symbols_of", color, whose:
            return v.Devotion((color.lower(),), _one(things.holder(r, whose)))
    return None


def _several(r: Reading, tree: Parse) -> Thing:
    if tree.data == "bare":
        return countable(r, tree)
    those = things.definite(r, tree, "object")
    need(those.plural and not those.apiece and those.is_object)
    return those


def number_of(found: v.Ref) -> v.Amount:
    """Of "creatures with different powers", as many as can be had."""
    if isinstance(found, v.Filter) and found.group:
        if found.group.same and found.group == v.Group(found.group.same):
            return v.Alike(found.group.same, v.changed(found, group=None))
        need(found.group == v.Group(different=found.group.different))
        return v.Distinct(sure(found.group.different), v.changed(found, group=None))
    return history.tally(found)


def _one(thing: Thing) -> v.Ref:
    need(not thing.many and not thing.indefinite)
    return thing.ref


def _that_much(r: Reading) -> v.Amount:
    """The event's amount, or else what the last instruction came to."""
    if isinstance(r.last, v.PayAnyAmount):
        need(uses(r.last, "chosen_number"))
        return "chosen_number"
    if r.event_amount is None:
        if r.last is None and r.measured and not r.so_far:  # "if you control five or more ..., that many"
            return r.measured
        if isinstance(r.last, v.Draw) and not isinstance(r.last.amount, int) and not r.actor.many:
            return "result_amount"
        need(isinstance(r.last, _COUNTED) and not uses(r.last, "that_much"))
        need(getattr(r.last, "what", None) != "self")
        need(not isinstance(r.last, v.DealDamage))  # what was to be dealt, or what was?
        if r.actor.many and uses(r.last, *_SEVERAL):
            return history.share_of_last(r, "affected")
        need(getattr(r.last, "who", "you") not in _SEVERAL)
        return _last_amount(r)
    if _is_open_ended(r.last):  # "discard your hand, then draw that many cards"
        return _last_amount(r)
    if uses(r.last, "result_amount"):  # the same as the "that many" before this one
        discard = history.instruction(r, *_COUNTED)
        need(isinstance(discard, v.Discard) and discard.who == "you")
        return v.Tally(v.On("discards", player="you"), span="this_way")
    rivals = (term for term in v.walk(r.last) if isinstance(term, _COUNTED))
    need(all(uses(each, r.event_amount) or _is_of_one_object(each) for each in rivals))
    return r.event_amount


def _is_open_ended(effect: v.Effect | None) -> bool:
    if isinstance(effect, v.Discard | v.RemoveCounters):
        return effect.amount == "all"
    what = effect.what if isinstance(effect, v.Sacrifice | v.Move) else None
    return isinstance(what, v.Choose) and what.any_number


def _is_of_one_object(effect: v.Effect) -> bool:
    """Nobody says "that many" of it."""
    what = getattr(effect, "what", None)
    if isinstance(what, v.Choose):
        return what.count == 1 and not what.any_number
    return what == "self" or isinstance(effect, v.Discard) and effect.amount == 1


def _last_amount(r: Reading) -> v.Amount:
    _need_no_shares(r)
    return "result_amount"


def _need_no_shares(r: Reading) -> None:
    """What several players did is known only in total, and "each player" would mean their own share."""
    need(not (r.actor.many and uses(r.last, *_SEVERAL)))


def countable(r: Reading, tree: Parse, anywhere: bool = False, grouped: bool = False) -> Thing:
    """Things to be counted, with no article. Their zone must be known, unless it is no matter."""
    other, description = tree.children if tree.data == "bare" else (None, tree)
    found = descriptions.describe(r, description, grouped)
    need(anywhere or found.zone != "nowhere")
    if other:
        need(found.is_object)
        each = any(it.each and clause == r.clause for clause, it in r.mentions)
        but = "affected" if each else pronouns.other_than(r, found)
        # A spell is no permanent: of the past, it must mean other than one that it has just removed.
        need(not (anywhere and r.is_spell and but == "self" and found.zone == "battlefield"))
        return replace(found, ref=descriptions.narrowed(descriptions.filter_of(found), but=but))
    return found


def deaths(r: Reading, tree: Parse) -> v.Tally:
    return v.Tally(v.On("moves", countable(r, tree).ref, origin="battlefield", destination="graveyard"))


def casts(r: Reading, tree: Parse, who: Thing) -> v.Tally:
    spells = countable(r, tree)
    need(spells.zone == "stack")
    return v.Tally(v.On("casts", spells.ref, player=who.ref))


def need_chance(r: Reading, kind: type) -> None:
    """ "The flip" and "the result" are those of the one coin or die that came before, and only once."""
    terms = list(v.walk(tuple(r.effects)))
    if not holds_any(r.effects, kind) and isinstance(r.last, kind):
        return
    repeated = (term for term in terms if isinstance(term, v.ForEach | v.Delay | v.Impose))
    need(sum(isinstance(term, kind) for term in terms) == 1 and not holds_any(tuple(repeated), kind))


def life_changed(who: Thing, change: Parse) -> v.Tally:
    return v.Tally(v.On("gains_life" if wording(change) == "gained" else "loses_life", player=who.ref), True)


def done_this_way(r: Reading, found: Thing, participle: Parse) -> v.Amount:
    need(isinstance(r.last, _DONE_BY[wording(participle)]) and not isinstance(r.last, v.Tap))
    _need_no_shares(r)
    fits = descriptions.filter_of(found)
    if fits in (v.Filter(("card",)), v.Filter(("permanent",))):
        return "result_amount"
    from_play = isinstance(r.last, v.Destroy | v.Sacrifice)
    need(from_play or isinstance(r.last, v.Discard | v.Mill) or _moves_only(r.last, fits))
    if isinstance(r.last, v.Move):
        return "result_amount"
    return v.Count(v.Fitting("result", fits))


def _moves_only(last: v.Effect | None, fits: v.Filter) -> bool:
    what = last.what if isinstance(last, v.Move) else None
    what = what.of if isinstance(what, v.Choose) else what
    return isinstance(what, v.Filter) and fits == v.Filter(fits.all) and set(fits.all) <= set(what.all)


def _counted(r: Reading, tree: Parse) -> v.Amount:
    match shape(tree):
        case "how_many", group if group.data == "bare":
            counted = countable(r, group, grouped=True)
            r.asides += (replace(counted, plural=True),)
            return number_of(counted.ref)
        case "counters_on", kind, bearer:
            found = things.near(r, bearer)
            need(not found.indefinite and (not found.many or found.ref == "opponents"))
            return v.CountersOn(kind or "any", found.ref)
        case "distinct_among", what, group:
            among = _several(r, group)
            need(wording(what) != "basic land type" or among.nouns & {"Land", *MANA_OF_LAND})
            return v.Distinct(_DISTINCT[wording(what).removeprefix("different ")], among.ref)
        case ("opponent_count",):
            return v.Count("opponents")
        case ("rolled",):
            need_chance(r, v.RollDie)
            return v.Rolled()
        case "times_kicked", *this:
            need((things.definite(r, this[0]) if this else pronouns.it(r)).ref == "self")
            return "times_kicked"
        case "died_count", group:
            return deaths(r, group)
        case "cast_count", group, who:
            return casts(r, group, things.player(r, who))
        case "drawn_count", who:
            return v.Tally(v.On("draws", player=things.player(r, who).ref))
        case "count_this_way", description, participle:
            return done_this_way(r, descriptions.describe(r, description), participle)
    raise Unread


def comparison(r: Reading, tree: Parse) -> tuple[v.Relation, v.Amount]:
    """Also "so many" before a noun."""
    if tree.data in ("at_least_one", "none"):
        return (">=", 1) if tree.data == "at_least_one" else ("=", 0)
    return _RELATIONS[tree.data], amount(r, tree.children[0])
