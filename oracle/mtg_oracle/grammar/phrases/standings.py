"""Conditions on a player: what they control, have, or have done."""

from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, Thing, Unread, need, shape, wording
from mtg_oracle.grammar.phrases import amounts, conditions, descriptions, history, relatives, things

_PLAYER = frozenset({"player"})


def fact(r: Reading, subject: Parse, state: Parse) -> v.Condition:
    """Where "an opponent" or "each player" must be asked one by one, a filter does it."""
    plain, resorts = r.copy(), len(r.resorts)
    try:
        need(subject.data != "no_player")
        holds = of_player(plain, things.player(plain, subject), state)
    except Unread:
        del r.resorts[resorts:]
        return _one_by_one(r, subject, state)
    r.adopt(plain)
    return holds


def _one_by_one(r: Reading, subject: Parse, state: Parse) -> v.Condition:
    parts = [subject, *state.children]
    loose = [
        each
        for each in parts
        if isinstance(each, Parse) and each.data in ("any_player", "no_player", "other_players")
    ]
    need(len(loose) == 1)
    (several,) = loose
    players = descriptions.filter_of(things.named(several.children[0]))
    need(players in (v.Filter(("player",)), v.Filter(("opponent",))))
    if several.data == "other_players":
        need(several is not subject)
        players = v.changed(players, but=things.player(r, subject).ref)

    def read(candidate: Thing) -> v.Condition:
        who, *rest = (things.bound(candidate) if each is several else each for each in parts)
        return of_player(r, things.player(r, who), Parse(state.data, rest, state.first))

    holds = relatives.about_candidate(r, _PLAYER, read)
    r.mention(Thing("candidate", _PLAYER, lost=True))
    every = several.first.lower() in ("each", "all")
    some = v.Exists(v.changed(players, where=conditions.negated(holds) if every else holds))
    return v.Not(some) if every or several.data == "no_player" else some


def _has(who: Thing, stat: v.StatName, relation: v.Relation, right: v.Amount) -> v.Condition:
    need(not who.many)
    if who.indefinite:
        return v.Is(who.ref, v.Filter(("player",), bounds=(v.Bound(stat, relation, right),)))
    return v.Compare(v.Stat(stat, who.ref), relation, right)


def _controlled(r: Reading, who: Thing, group: Parse) -> v.Amount:
    found = descriptions.filter_of(amounts.countable(r, group, grouped=True))
    return amounts.number_of(
        found if who.ref == "players" else descriptions.narrowed(found, controller=who.ref)
    )


def holdings(r: Reading, who: Thing, tree: Parse) -> v.Condition:
    each = []
    for holding in tree.children[::2]:
        if holding.data == "another_held":
            limit, group = None, Parse("bare", [holding, *holding.children])
        else:
            limit, group = holding.children
        each.append(conditions.compare(r, _controlled(r, who, group), limit, who))
    if len(each) == 1:
        return each[0]
    need(not who.indefinite and not isinstance(each[0], v.Not))
    return v.AllOf(tuple(each)) if wording(tree.children[-2]) == "and" else v.AnyOf(tuple(each))


def _one(*players: Thing) -> None:
    need(not any(each.many or each.indefinite for each in players))


def of_player(r: Reading, who: Thing, tree: Parse) -> v.Condition:
    return _controlling(r, who, tree) or _having(r, who, tree) or _past(r, who, tree)


def _controlling(r: Reading, who: Thing, tree: Parse) -> v.Condition | None:
    match shape(tree):
        case "controls", held:
            return holdings(r, who, held)
        case "controls_not", held:
            _one(who)
            return conditions.negated(holdings(r, who, held))
        case "controls_more" | "controls_fewer" | "controls_so_many_more", *margin, description, whom:
            other = things.player(r, whom)
            _one(who, other)
            own, theirs = _controlled(r, who, description), _controlled(r, other, description)
            if margin:
                return v.Compare(own, ">=", v.Sum((theirs, amounts.number(margin[0]))))
            return v.Compare(own, ">" if tree.data == "controls_more" else "<", theirs)
        case "controls_most", description:  # or is tied for it
            need(who.ref == "candidate")
            own = _controlled(r, who, description)
            return v.Compare(own, "=", v.Most(own))
        case "controls_it", topic:
            r.as_last_resort()
            if topic.children[:1] == [Parse("your_commander", [])]:
                return v.Exists(descriptions.narrowed(things.YOUR_COMMANDER, controller=who.ref))
            found = conditions.topic(r, topic)
            need(
                found.ref != "self" and (tree.first == "controlled" or found.zone in ("battlefield", "stack"))
            )
            return v.Is(found.ref, v.Filter(controller=who.ref))
        case "controls_extreme", noun, stat:
            _one(who)
            rivals = descriptions.filter_of(things.named(noun))
            name = amounts.stat_name(stat)
            bound = v.Bound(name, "=", v.Stat(name, rivals, greatest=True))
            return v.Exists(v.changed(rivals, controller=who.ref, bounds=(bound,)))
        case ("full_party",):  # 700.8c
            need(who.ref == "you")
            return v.Compare(v.Party(), "=", 4)
    return None


def _having(r: Reading, who: Thing, tree: Parse) -> v.Condition | None:
    match shape(tree):
        case "hand_holds" | "has_life", limit:
            stat: v.StatName = "life" if tree.data == "has_life" else "hand_size"
            return _has(who, stat, *amounts.comparison(r, limit))
        case "graveyard_holds" | "zone_holds", limit, group, *where:
            if where:
                r.as_last_resort()
            cards = descriptions.filter_of(amounts.countable(r, group, anywhere=True))
            held = descriptions.narrowed(
                cards, zone=wording(where[-1]) if where else "graveyard", owner=who.ref
            )
            return conditions.compare(r, v.Count(held), limit, who)
        case "has_more" | "has_less", measure, whom:
            stat = "life" if wording(measure) == "life" else "hand_size"
            more, other = tree.data == "has_more", things.player(r, whom)
            if other.indefinite:
                _one(who)
                return _has(other, stat, "<" if more else ">", v.Stat(stat, who.ref))
            need(not other.many)
            return _has(who, stat, ">" if more else "<", v.Stat(stat, other.ref))
        case ("has_most_life",):
            return _has(who, "life", "=", v.Stat("life", "players", greatest=True))
        case "player_counters", limit, kind:
            return conditions.compare(r, v.CountersOn(kind, who.ref), limit, who)
        case "has_opponents", limit:
            need(who.ref == "you")
            return v.Compare(v.Count("opponents"), *amounts.comparison(r, limit))
        case ("is_defending",):
            return v.Is("defending_player", v.Filter(("player",), among=who.ref))
        case "above_starting_life", margin, _:
            _one(who)
            return _has(who, "life", ">=", v.Sum((v.Stat("starting_life", who.ref), amounts.number(margin))))
        case ("poisoned",):  # 122.1f
            return conditions.compare(r, v.CountersOn("poison", who.ref), None, who)
    return None


def _past(r: Reading, who: Thing, tree: Parse) -> v.Condition:
    match shape(tree):
        case "changed_life", change, limit:
            return conditions.compare(r, amounts.life_changed(who, change), limit, who)
        case "has_cast", limit, group:
            return conditions.compare(r, amounts.casts(r, group, who), limit, who)
        case ("was_damaged",):
            return conditions.compare(r, v.Tally(v.On("damage", other=who.ref)), None, who)
        case "player_did_not", inner:
            _one(who)
            return conditions.negated(_past(r, who, inner))
    holds = conditions.compare(r, *history.of_player(r, who, tree), who)
    if who.indefinite:
        r.mention(replace(who, lost=True))
    return holds
