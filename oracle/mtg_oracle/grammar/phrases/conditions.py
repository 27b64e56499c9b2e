"""What follows "if", "unless" and "as long as"."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import wording_labelled
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import YOU, Reading, Thing, Unread, need, shape, sure, wording
from mtg_oracle.grammar.phrases import amounts, descriptions, keywords, pronouns, things
from mtg_oracle.vocabulary.mana import letters

_MAIN_PHASE = v.AllOf(("your_turn", v.During("main")))


def condition(r: Reading, tree: Parse) -> v.Condition:
    r.clause += 1
    if keyword := wording_labelled(tree.data):
        read: v.Condition = keyword.read(r, *tree.children)
        return read
    match shape(tree):
        case "all_hold" | "any_holds", first, second:
            both = (condition(r, first), condition(r, second))
            return v.AllOf(both) if tree.data == "all_hold" else v.AnyOf(both)
    return _about_players(r, tree) or _about_objects(r, tree) or _about_the_turn(r, tree)


def negated(holds: v.Condition) -> v.Condition:
    return holds.of if isinstance(holds, v.Not) else v.Not(holds)


def _compare(r: Reading, left: v.Amount, limit: Parse | None, who: Thing | None = None) -> v.Condition:
    """Of "an opponent" only "at least one" can be asked, as the others' would be counted in."""
    relation, right = amounts.comparison(r, limit) if limit else (">=", 1)
    need(who is None or not (who.each or who.indefinite and (relation, right) != (">=", 1)))
    if isinstance(left, v.Count) and (relation, right) in ((">=", 1), ("=", 0)):
        return v.Exists(left.of) if right else v.Not(v.Exists(left.of))
    return v.Compare(left, relation, right)


def _has(who: Thing, stat: v.StatName, relation: v.Relation, right: v.Amount) -> v.Condition:
    need(not who.many)
    if who.indefinite:
        return v.Is(who.ref, v.Filter(("player",), bounds=(v.Bound(stat, relation, right),)))
    return v.Compare(v.Stat(stat, who.ref), relation, right)


def _controlled(r: Reading, who: Thing, group: Parse) -> v.Count:
    found = descriptions.filter_of(amounts.countable(r, group))
    return v.Count(found if who.ref == "players" else descriptions.narrowed(found, controller=who.ref))


def _holdings(r: Reading, who: Thing, tree: Parse) -> v.Condition:
    each = []
    for holding in tree.children[::2]:
        if holding.data == "another_held":
            limit, group = None, Parse("bare", [holding, *holding.children])
        else:
            limit, group = holding.children
        each.append(_compare(r, _controlled(r, who, group), limit, who))
    if len(each) == 1:
        return each[0]
    need(not who.indefinite and not isinstance(each[0], v.Not))
    return v.AllOf(tuple(each)) if wording(tree.children[1]) == "and" else v.AnyOf(tuple(each))


def _about_players(r: Reading, tree: Parse) -> v.Condition | None:
    match shape(tree):
        case "controls", who, held:
            return _holdings(r, things.player(r, who), held)
        case "controls_not", held:
            return negated(_holdings(r, YOU, held))
        case "controls_more", who, description, whom:
            sides = [things.player(r, side) for side in (who, whom)]
            need(not any(side.many or side.indefinite for side in sides))
            return v.Compare(
                _controlled(r, sides[0], description), ">", _controlled(r, sides[1], description)
            )
        case "hand_holds" | "has_life", who, limit:
            stat: v.StatName = "life" if tree.data == "has_life" else "hand_size"
            return _has(things.player(r, who), stat, *amounts.comparison(r, limit))
        case "graveyard_holds", who, limit, group:
            owner = things.player(r, who)
            cards = descriptions.filter_of(amounts.countable(r, group, anywhere=True))
            return _compare(
                r, v.Count(descriptions.narrowed(cards, zone="graveyard", owner=owner.ref)), limit, owner
            )
        case "has_more", who, measure, whom:
            stat = "life" if wording(measure) == "life" else "hand_size"
            first, second = things.player(r, who), things.player(r, whom)
            if second.indefinite:
                need(not first.indefinite and not first.many)
                return _has(second, stat, "<", v.Stat(stat, first.ref))
            need(not second.many)
            return _has(first, stat, ">", v.Stat(stat, second.ref))
        case "player_counters", who, limit, kind:
            bearer = things.player(r, who)
            return _compare(r, v.CountersOn(kind, bearer.ref), limit, bearer)
        case ("max_speed",):
            return MAX_SPEED
    return None


MAX_SPEED = v.Compare(v.Stat("speed", "you"), "=", 4)


def _topic(r: Reading, tree: Parse) -> Thing:
    found = things.definite(r, tree, "object")
    need(found.is_object and not found.many)
    return r.mention(found)


def _quality(r: Reading, tree: Parse) -> v.Filter:
    (inner,) = tree.children
    if inner.data == "group":
        return descriptions.qualified(v.Filter(), inner, both=True)
    return v.changed(descriptions.filter_of(descriptions.describe(r, inner)))


def _about_objects(r: Reading, tree: Parse) -> v.Condition | None:
    match shape(tree):
        case "there_are", limit, counted:
            return _compare(r, amounts.amount(r, counted), limit)
        case "are_there", limit, group, where:
            found = amounts.countable(r, group, anywhere=where.data == "in_zone")
            place = things.zone(r, where.children[0]) if where.data == "in_zone" else {}
            need(not place or place.get("owner") == "you" or limit.data == "at_least_one")
            return _compare(r, v.Count(descriptions.narrowed(descriptions.filter_of(found), **place)), limit)
        case "is_such" | "is_not_such", topic, quality:
            subject, fits = _topic(r, topic), _quality(r, quality)
            need(fits.zone in ("battlefield", "stack"))
            kicked = subject.ref == "self" and fits == v.Filter(("kicked",))
            holds: v.Condition = v.Paid("kicker") if kicked else v.Is(subject.ref, fits)
            return holds if tree.data == "is_such" else v.Not(holds)
        case "has_counters", topic, limit, kind:
            return _compare(r, v.CountersOn(kind or "any", _topic(r, topic).ref), limit)
        case "lacks_counters", topic, kind:
            return v.Compare(v.CountersOn(kind or "any", _topic(r, topic).ref), "=", 0)
        case "has_keyword", topic, name:
            return v.Is(_topic(r, topic).ref, v.Filter((keywords.name_of(name),)))
        case "has_stat", topic, stat, limit:
            return _compare(r, v.Stat(amounts.stat_name(stat), _topic(r, topic).ref), limit)
        case "has_history", topic, what:
            return v.Is(_topic(r, topic).ref, v.Filter((descriptions.history(what),)))
        case "is_present", topic:
            need(_topic(r, topic).ref == "self" and r.zone == "battlefield")
            return "present"
        case "is_in_zone", this, where:
            r.mention(things.definite(r, Parse("this_from", [this, where])))
            return "present"
        case "measures", measured, limit:
            left = amounts.amount(r, measured)
            if measured.data == "stat_of":
                r.mention(things.holder(r, measured.children[0]))
            return _compare(r, left, limit)
        case "total_is", group, stat, limit:
            return _compare(r, v.Stat(amounts.stat_name(stat), amounts.countable(r, group).ref), limit)
        case "done_this_way", description, participle:
            done = amounts.done_this_way(r, descriptions.describe(r, description), participle.children[0])
            r.mention(Thing("self", lost=True))
            return _compare(r, done, None)
    return None


def _about_the_turn(r: Reading, tree: Parse) -> v.Condition:
    match shape(tree):
        case ("your_turn",):
            return "your_turn"
        case ("not_your_turn",):
            return v.Not("your_turn")
        case "was_cast" | "you_cast", topic, where:
            need(_topic(r, topic).ref == "self")
            place = things.zone(r, where) if where else {}
            return v.CastFrom(by="you" if tree.data == "you_cast" else None, **place)
        case "symbols_spent", symbols, topic:
            types = symbols.strip("{}").split("}{")
            need(_topic(r, topic).ref == "self" and len(set(types)) == 1 and types[0] in tuple("WUBRGCS"))
            return v.Compare(v.ManaSpent(types[0]), ">=", len(types))
        case "mana_spent", limit, color, topic:
            need(_topic(r, topic).ref == "self")
            return _compare(r, v.ManaSpent(color and sure(letters(color.lower()) or None)), limit)
        case "flipped", outcome:
            amounts.need_chance(r, v.FlipCoin)
            return v.Flipped("win" if wording(outcome) == "win" else "lose")
        case "rolled_so", limit:
            amounts.need_chance(r, v.RollDie)
            return _compare(r, v.Rolled(), limit)
        case "rolled_between", least, most:
            amounts.need_chance(r, v.RollDie)
            ends = (
                v.Compare(v.Rolled(), ">=", amounts.number(least)),
                v.Compare(v.Rolled(), "<=", amounts.number(most)),
            )
            return v.AllOf(ends)
        case "died", limit, group:
            return _compare(r, amounts.deaths(r, group), limit)
        case "changed_life", who, change, limit:
            player = things.player(r, who)
            return _compare(r, amounts.life_changed(player, change), limit, player)
        case ("attacked",):
            return _compare(r, v.Tally(v.On("attacks", player="you")), None)
        case "has_cast", who, limit, group:
            player = things.player(r, who)
            return _compare(r, amounts.casts(r, group, player), limit, player)
        case "has_cast_another", description:
            need(r.is_spell and pronouns.other_than(r, r.itself) == "self")
            spells = descriptions.narrowed(
                descriptions.filter_of(amounts.countable(r, description)), but="self"
            )
            return _compare(r, v.Tally(v.On("casts", spells, player="you")), None)
        case "has_drawn", limit:
            return _compare(r, v.Tally(v.On("draws", player="you")), limit)
        case "was_damaged", who:
            player = things.player(r, who)
            return _compare(r, v.Tally(v.On("damage", other=player.ref)), None, player)
    raise Unread


def timing(tree: Parse) -> v.Condition:
    """When something may be cast or activated."""
    if tree.data == "before_attackers":
        return v.AllOf(("your_turn", v.During("declare_attackers", "before")))
    periods: dict[str, v.Condition] = {
        "your turn": "your_turn",
        "your upkeep": v.AllOf(("your_turn", v.During("upkeep"))),
        "your main phase": _MAIN_PHASE,
        "combat": v.During("combat"),
        "combat before blockers is declared": v.AnyOf(
            (v.During("begin_combat"), v.During("declare_attackers"))
        ),
        "combat after blockers is declared": v.AllOf(
            (v.During("combat"), v.During("declare_attackers", "after"))
        ),
        "a opponent 's turn": v.Not("your_turn"),
        "each opponent 's turn": v.Not("your_turn"),
        "the declare blockers step": v.During("declare_blockers"),
        "the declare attackers step": v.During("declare_attackers"),
        "any upkeep step": v.During("upkeep"),
    }
    return periods[wording(tree.children[0] if tree.data == "during" else tree)]
