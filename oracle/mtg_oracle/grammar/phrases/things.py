"""Noun phrases as references: targets, choices, players and pronouns."""

from dataclasses import replace
from typing import Any, Literal

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import wording_labelled
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    PLAYER_NOUNS,
    YOU,
    Reading,
    Thing,
    Unread,
    holds_any,
    need,
    shape,
    substitute,
    sure,
    uses,
    wording,
)
from mtg_oracle.grammar.phrases import amounts, descriptions, history, pools, pronouns, selections

Want = Literal["object", "player", "either"]
_PLAYER = frozenset({"player"})
_DESCRIBED = ("some", "every", "another", "bare", "target")
YOUR_COMMANDER = v.Filter(("commander",), owner="you")
_HOSTS = ("enchanted", "equipped", "fortified")
_ANY_TARGET = Thing(v.Filter(("any target",)), frozenset({"Creature", "Planeswalker", "Battle", "player"}))


def thing(r: Reading, tree: Parse, want: Want = "either") -> Thing:
    """What an instruction acts on. "A creature" is one that the actor chooses."""
    found = r.mention(phrase(r, tree.children[0] if tree.data == "thing" else tree, want, choosing=True))
    need(want == "either" or (found.is_player if want == "player" else found.is_object))
    need(found.zone != "nowhere" or found.is_stable)
    need(found.ref != YOUR_COMMANDER)  # it could be in any zone
    return found


def permanent(r: Reading, tree: Parse) -> Thing:
    found = thing(r, tree, "object")
    need(found.zone == "battlefield")
    return found


def pattern(r: Reading, tree: Parse, want: Want = "either") -> Thing:
    """What an event or a rule is about. "A creature" is any creature."""
    found = phrase(r, tree.children[0] if tree.data == "pattern" else tree, want, choosing=False)
    need(want == "either" or (found.is_player if want == "player" else found.is_object))
    return r.mention(found) if found.is_stable and not found.many and not found.indefinite else found


def phrase(r: Reading, tree: Parse, want: Want, choosing: bool) -> Thing:
    match shape(tree):
        case "both" | "one_of", *parts:
            if parts[0].data.startswith("the_done") and parts[-1].data == "bare":
                need(not _is_of_cards(parts[-1]))  # "the exiled instant and sorcery cards" is one phrase
            parts = _sharing_a_zone(parts, apart=tree.data == "one_of")
            if tree.data == "one_of" and choosing:
                return _one_of(r, parts)
            found = [r.mention(phrase(r, part, want, choosing)) for part in parts]
            need(not _may_share_modifiers(parts, found))
            r.revise(lambda it: it in found, by_noun=True)
            zones = {part.zone for part in found if not part.is_player}
            refs = tuple(_for_all(r, part.ref) for part in found)
            nouns = frozenset[str]().union(*(part.nouns for part in found))
            zone = zones.pop() if len(zones) == 1 else "various"
            return Thing(v.Together(refs), nouns, tree.data == "both", indefinite=not choosing, zone=zone)
        case "bare", other, description:
            if other is None and (host := as_host(description)):
                return host
            need(tree.first.lower() != "another")
            found_all = _described(r, description, other)
            need(found_all.plural)
            return all_of(r, found_all)
        case "every", other, description:
            every = _described(r, description, other)
            return all_of(
                r, replace(every, each=tree.first.lower() == "each", plural=tree.first.lower() == "all")
            )
        case "both_qualified", *kinds:
            each = (
                Parse("description", [part.children[1], Parse("controlled_by", [bound(YOU)])])
                for part in kinds
            )
            parts = [Parse("bare", [part.children[0], it]) for part, it in zip(kinds, each, strict=True)]
            return phrase(r, Parse("both", parts), want, choosing)
        case "nth_spell", ordinal, description, who, when:
            return _nth_spell(
                r,
                lexicon.ORDINALS[ordinal.lower()],
                descriptions.describe(r, description),
                player(r, who),
                when,
            )
        case "any_one", description:
            r.as_last_resort()
            need(choosing and len(description.children) > 1)
            return _some(r, None, descriptions.describe(r, description), choosing)
        case ("some_of_them",):
            r.as_last_resort()
            so_many = Parse("exactly", [Parse("number", [tree.first])])
            return phrase(r, Parse("some_of", [so_many, Parse("they", [])]), want, choosing)
        case "all_the", description:
            return definite(r, Parse("the_such", [description]), want)
        case "all_of", group:
            r.as_last_resort()
            those = definite(r, group, "object")
            need(those.plural)
            return those
        case ("each_opponent",):
            r.as_last_resort()
            return Thing("opponents", _PLAYER, each=True)
        case "target", quantity, other, description:
            return target(r, quantity, other, descriptions.describe(r, description, grouped=True))
        case "any_targets", quantity, other:
            need(quantity or other)
            return target(r, quantity, other, _ANY_TARGET)
        case "any_target", other:
            return target(r, None, other, _ANY_TARGET)
        case "each_of", group:
            those = phrase(r, group, want, choosing)
            need(those.plural)
            return replace(those, apiece=True)
        case "some", quantity, other, description:
            need(not (choosing and any(it.first == "each" for it in description.find_data("any_zone"))))
            return _some(r, quantity, _described(r, description, other, grouped=choosing), choosing)
        case "some_at_random", quantity, kinds, where:
            some = _some(r, quantity, _described(r, Parse("description", [kinds, where]), None), choosing)
            if not isinstance(some.ref, v.Choose) or some.ref.up_to or some.ref.any_number:
                raise Unread
            return replace(some, ref=v.changed(some.ref, at_random=True))
        case "another", description:
            return _some(r, None, _described(r, description, tree), choosing)
        case "some_of", quantity, Parse(data="your_opponents"):
            return _some(r, quantity, named("opponent"), choosing)
        case "some_of", quantity, group:
            those = definite(r, group, "object")
            need(choosing and those.plural and those.zone != "nowhere")
            within = descriptions.narrowed(v.Filter(among=those.ref), zone=those.zone)
            return _some(r, quantity, replace(those, ref=within), choosing)
        case "top_cards", count, whose:
            number = amounts.amount(r, count) if count else 1
            owner = player(r, whose)
            top = v.TopOf(_for_all(r, owner.ref), number)
            several = owner.many or top.of != owner.ref
            apiece = several and number == 1
            return Thing(top, frozenset({"card"}), number != 1 or several, apiece=apiece, zone="library")
    return selections.phrase(r, tree, want, choosing) or definite(r, tree, want)


def _nth_spell(r: Reading, nth: int, spells: Thing, who: Thing, when: Parse) -> Thing:
    """Of use only while it is being cast, and as it triggers: no later spell has been cast by then."""
    need(r.static and spells.zone == "stack" and who.ref == "you")
    fits = descriptions.narrowed(descriptions.filter_of(spells), controller="you")
    others = v.Tally(v.On("casts", descriptions.narrowed(fits, but="candidate"), player="you"))
    holds: v.Condition = v.Compare(others, "=", nth - 1)
    holds = holds if wording(when) == "each turn" else v.AllOf(("your_turn", holds))
    return replace(spells, ref=descriptions.narrowed(fits, where=holds), each=True)


def _descriptions(parts: list[Parse]) -> list[Parse | None]:
    return [each.children[-1] if each.data in _DESCRIBED else None for each in parts]


def _sharing_a_zone(parts: list[Parse], apart: bool) -> list[Parse]:
    """In "a creature card and a land card from your graveyard", both are there.

    If they are `apart`, as alternatives are, what else is said of the last is not said of the others.
    """
    *earlier, last = _descriptions(parts)
    if last is None or len(last.children) < 2 or any(last.find_data("target")):
        return parts
    place = last.children[-1]
    cards = (each and len(each.children) == 1 and _is_of_cards(each) for each in earlier)
    if (
        place.data not in ("in_zone", "among", "from_it")
        or not all(cards)
        or len(last.children) > 2
        and not apart
    ):
        return parts
    placed = (Parse("description", [*sure(each).children, place]) for each in earlier)
    return [
        *(replace(part, children=[*part.children[:-1], it]) for part, it in zip(parts, placed, strict=False)),
        parts[-1],
    ]


def _is_of_cards(description: Parse) -> bool:
    return any({"card", "cards"}.intersection(each.children[-1:]) for each in description.find_data("group"))


def _one_of(r: Reading, parts: list[Parse]) -> Thing:
    """ "A Gate card or a basic land card" is one choice."""
    r.as_last_resort()
    found = [phrase(r, part, "object", choosing=True) for part in parts]
    choices = [each.ref for each in found if isinstance(each.ref, v.Choose) and each.is_object]
    need(len(choices) == len(parts) and all(each == v.Choose(each.of, by=each.by) for each in choices))
    need(all("card" in each.nouns for each in found) or not _may_share_modifiers(parts, found))
    need(len({each.zone == "nowhere" for each in found}) == 1)
    filters = tuple(descriptions.filter_of(Thing(each.of)) for each in choices)
    need(len({each.zone == "battlefield" for each in filters}) == 1)
    shared = {
        name: getattr(filters[0], name)
        for name in ("zone", "owner", "among")
        if len({getattr(each, name) for each in filters}) == 1
    }
    nouns = frozenset[str]().union(*(each.nouns for each in found))
    return replace(
        found[0], ref=v.changed(choices[0], of=v.Filter(either=filters, **shared)), nouns=nouns, pool=None
    )


def _may_share_modifiers(parts: list[Parse], found: list[Thing]) -> bool:
    """In "a creature card and a land card from your graveyard", the last words could go with both."""
    described = [
        part.children[-1] if part.data in ("some", "every", "another", "bare") else None for part in parts
    ]
    modified = [each is not None and len(each.children) > 1 for each in described]
    earlier = zip(described[:-1], modified, found, strict=False)
    return modified[-1] and any(
        each and not has and not (it.is_player or it.is_stable) for each, has, it in earlier
    )


def as_host(description: Parse) -> Thing | None:
    kinds, *modifiers = description.children
    words = [word for group in kinds.children if not isinstance(group, str) for word in group.children]
    return host(*words) if not modifiers and len(words) == 2 and _is_host(*words) else None


def _is_host(adjective: str, noun: str) -> bool:
    named = lexicon.noun(noun) if isinstance(noun, str) else None
    return isinstance(adjective, str) and adjective.lower() in _HOSTS and named is not None and not named[1]


def host(adjective: str, noun: str) -> Thing:
    """What is enchanted or equipped (303.4m, 301.5f)."""
    need(_is_host(adjective, noun))
    return Thing("host", frozenset(sure(lexicon.noun(noun))[:1]))


def _described(r: Reading, description: Parse, other: Parse | None, grouped: bool = False) -> Thing:
    found = descriptions.describe(r, description, grouped)
    if other is None:
        return found
    if found.is_player:
        named_before = {it.ref: it for _, it in r.mentions if it.is_player}
        if not named_before:
            return replace(found, ref=v.changed(descriptions.filter_of(found), all=("opponent",)))
        need(len(named_before) == 1 and named_before.keys() <= {"event_player", "other"})
        (player,) = named_before.values()
        need(not player.many and not player.lost)
        return replace(found, ref=descriptions.narrowed(descriptions.filter_of(found), but=player.ref))
    but = pronouns.other_than(r, found)
    return replace(found, ref=descriptions.narrowed(descriptions.filter_of(found), but=but))


def all_of(r: Reading, found: Thing) -> Thing:
    pronoun: dict[v.Ref, v.Ref] = {v.Filter(("player",)): "players", v.Filter(("opponent",)): "opponents"}
    return replace(found, ref=pronoun.get(found.ref) or _for_all(r, found.ref))


def _for_all(r: Reading, ref: v.Ref) -> v.Ref:
    """For each player "their creatures" are, taken together, those of all of them."""
    if not uses(ref, "affected") or r.counting:
        return ref
    players = sure(next((it for _, it in reversed(r.mentions) if it.each), None))
    need(players.is_player)
    if isinstance(ref, v.Filter) and uses((ref.bounds, ref.where), "affected"):  # each one's own number
        need(not ref.where and ref.controller in (None, "affected") and ref.owner in (None, "affected"))
        limits = (
            v.Compare(v.Stat(each.stat, "candidate"), each.relation, each.amount) for each in ref.bounds
        )
        where = substitute(v.AllOf(tuple(limits)), {"affected": v.ControllerOf("candidate")})
        ref = v.changed(ref, bounds=(), where=where)
    return substitute(ref, {"affected": players.ref})


def quantity(r: Reading, tree: Parse | None) -> tuple[v.Amount | None, v.Amount | None]:
    """The fewest, if fewer than the most will do, and the most, if there is one."""
    match shape(tree) if tree else ():
        case ():
            return None, 1
        case "exactly", count:
            return None, amounts.amount(r, count)
        case "up_to", count:
            return 0, amounts.amount(r, count)
        case ("any_number",):
            return 0, None
        case "or_more", least:
            return amounts.number(least), None
        case "between", *numbers:
            values = [sure(lexicon.number(word)) for word in numbers]
            need(values == list(range(values[0], values[-1] + 1)))
            return values[0], values[-1]
    raise Unread


def _some(r: Reading, how_many: Parse | None, found: Thing, choosing: bool) -> Thing:
    least, most = quantity(r, how_many)
    if not choosing:
        need((least, most) in ((None, 1), (1, None)))
        return replace(all_of(r, found), plural=most is None, indefinite=True)
    need(not least and not r.actor.indefinite and not holds_any(found.ref, v.CastFrom))
    need(
        least == 0 or not (isinstance(found.ref, v.Filter) and found.ref.group)
    )  # so that some choice is legal
    r.asides += (replace(found, lost=True),)
    choice = v.Choose(
        substitute(found.ref, {"affected": "each"}),
        1 if most is None else most,
        up_to=least == 0 and most is not None,
        any_number=most is None,
        by=r.actor.ref,
    )
    pool = substitute(found.ref, {"affected": r.actor.ref, "each": r.actor.ref})
    several = r.actor.many
    return replace(found, ref=choice, plural=most != 1 or several, apiece=most == 1 and several, pool=pool)


def target(r: Reading, how_many: Parse | None, other: Parse | None, found: Thing) -> Thing:
    """A use of the word "target" (115.1)."""
    fits = descriptions.filter_of(found)
    need(found.zone not in ("nowhere", "hand", "library") and not r.static and not uses(fits, "affected"))
    need(not r.choices_first)  # a target is chosen before they are
    least, most = quantity(r, how_many)
    need(isinstance(least, int | None) and not uses(fits, "remembered"))
    another = bool(other) and any(
        isinstance(it.ref, v.Target) and it.is_player == found.is_player for _, it in r.mentions
    )
    if another and not found.is_player and r.itself.nouns & found.nouns:  # other than which?
        need(any(isinstance(it.ref, v.Target) and it.nouns & found.nouns for _, it in r.mentions))
    if other and not another:
        need(not found.is_player)
        fits = descriptions.narrowed(fits, but=pronouns.other_than(r, found))
    fewest = least if isinstance(least, int) and (least or most is not None) else None
    slot = v.Slot(fits, 1 if most is None else most, fewest, most is None, another)
    named = replace(found, ref=r.target(slot), plural=most != 1)
    pronouns.imply_player(r, fits, named.ref)
    return named


def bound(thing: Thing) -> Parse:
    """A phrase that stands for something already known."""
    return Parse("bound", [thing])


def definite(r: Reading, tree: Parse, want: Want = "either") -> Thing:
    found = _definite(r, tree, want)
    if tree.data in ("this", "host", "the_done", "the_done_kind"):
        r.asides += (found,)
    return found


def _definite(r: Reading, tree: Parse, want: Want) -> Thing:
    if own := wording_labelled(tree.data):
        brought: Thing = own.read(r)
        return brought
    match shape(tree):
        case "bound", Thing() as known:
            return known
        case "this", *noun:
            if r.quoted and tree.first == "~":
                return Thing(v.Giver(), frozenset({"permanent"}))
            this = sure(lexicon.noun(noun[0])) if noun else ("", False)
            need(not this[1] and this[0] not in ("ability", "source", *PLAYER_NOUNS))
            return replace(r.itself, zone="stack") if this[0] == "spell" else r.itself
        case "this_from", card, where:
            definite(r, card)
            place = zone(r, where)
            need(place.get("owner") == "you" and place["zone"] != "library")
            r.zone = place["zone"]
            return replace(r.itself, zone=r.zone)
        case ("you",):
            return YOU
        case ("it" | "its",):
            return pronouns.it(r)
        case ("they",):
            return pronouns.they(r, want)
        case ("their",):
            return pronouns.they(r, "player")
        case "that", kinds:
            kind = descriptions.describe(r, kinds)
            return pronouns.that(r, replace(kind, plural=False) if tree.first.lower() == "that" else kind)
        case "both_of_them", kinds:
            kind = descriptions.describe(r, kinds)
            need(kind.plural)
            return pronouns.that(r, kind)
        case "that_card", where:  # if it has left, it is a new object anyway (400.7)
            card = pronouns.that(r, named("card"))
            need(card.zone == zone(r, where)["zone"] and not any(where.find_data("target")))
            if (card.ref, card.zone) == ("subject", "graveyard"):  # madness can keep it from getting there
                return replace(card, ref=v.Filter(zone="graveyard", among="subject"))
            return card
        case ("your_commander",):
            return Thing(YOUR_COMMANDER, frozenset({"commander", "Creature"}), indefinite=True)
        case "attacked_by", _, _, attacker:
            defenders = v.Filter(any=("player", "Planeswalker"))
            attacked = v.Is(near(r, attacker).ref, v.Filter(attacking="candidate"))
            return Thing(v.changed(defenders, where=attacked), frozenset({"player", "Planeswalker"}))
        case "other_players", noun:
            need(noun == "player" and not any(it.is_player for _, it in r.mentions))
            return Thing("opponents", _PLAYER, each=True)
        case "the", noun:
            return pronouns.that(r, named(noun))
        case "the_done", participle, noun:
            return pronouns.the_done(r, wording(participle), named(noun))
        case "the_done_kind", participle, kinds:
            r.as_last_resort()
            return _done_kind(r, wording(participle), descriptions.describe(r, kinds))
        case "the_such", description:
            return _the_such(r, description)
        case ("life_leader",):
            most = v.Bound("life", "=", v.Stat("life", "players", greatest=True))
            return Thing(v.Filter(("player",), bounds=(most,)), _PLAYER, indefinite=True)
        case ("active_player",):
            return Thing("active_player", _PLAYER)
        case ("an_opponent",):
            r.as_last_resort()
            return Thing("opponents", _PLAYER, indefinite=True)
        case ("the_player",):
            r.as_last_resort()
            return pronouns.that(r, named("player"))
        case "player_or_controller", _:
            return Thing(v.ControllerOf(pronouns.player_or_permanent(r).ref), _PLAYER)
        case "any_other", description:
            r.as_last_resort()
            return replace(all_of(r, _described(r, description, tree)), indefinite=True)
        case "either_near", first, second:
            r.as_last_resort()
            one, another = near(r, first), near(r, second)
            both = [replace(it, data="some") if it.data.startswith("any_") else it for it in (first, second)]
            need(not _may_share_modifiers(both, [one, another]))
            return Thing(v.Together((one.ref, another.ref)), one.nouns | another.nouns, indefinite=True)
        case ("the_rest",):
            return pronouns.the_rest(r)
        case ("defending_player" | "chosen_player",):
            return Thing("defending_player" if tree.data == "defending_player" else "chosen_player", _PLAYER)
        case ("your_opponents",):
            return Thing("opponents", _PLAYER, plural=True)
        case "controller" | "owner", owning:
            whose = holder(r, owning)
            need(whose.is_object and not whose.plural)
            return Thing((v.ControllerOf if tree.data == "controller" else v.OwnerOf)(whose.ref), _PLAYER)
        case "host" | "host_topic", adjective, noun:
            return host(adjective, noun)
        case "target", how_many, other, kinds:
            return r.mention(target(r, how_many, other, descriptions.describe(r, kinds)))
        case "any_such", description:
            return replace(all_of(r, descriptions.describe(r, description)), indefinite=True)
        case "any_player", noun:
            named_players = all_of(r, named(noun))
            need(named_players.is_player)
            every = tree.first.lower() in ("each", "all")
            return replace(named_players, each=every, plural=False, indefinite=not every)
        case "player_of" | "near" | "topic", inner:
            return definite(r, inner, want)
    raise Unread


def _done_kind(r: Reading, participle: str, kind: Thing) -> Thing:
    """ "The exiled creature card" is the exiled card. "The milled cards" are those milled this way."""
    if participle in ("revealed", "exiled") and pools.the_sought(r, kind):
        return pronouns.that(r, kind)
    if participle in ("milled", "destroyed", "returned") and kind.plural:
        found = history.restricted(r, descriptions.filter_of(kind), history.Clause(participle))
        return replace(kind, ref=found, zone=found.zone)
    need(not kind.plural or len(kind.nouns) == 1)  # or are they only some of them?
    return pronouns.the_done(r, participle, kind)


def _the_such(r: Reading, description: Parse) -> Thing:
    """ "The cards milled this way" are all of them."""
    r.as_last_resort()
    found = descriptions.describe(r, description)
    if pools.the_sought(r, found):
        return pronouns.that(r, found)
    need(len(description.children) > 1)
    fits = descriptions.filter_of(found)
    if not found.plural:
        return history.only(r, found)
    is_past = any(each.data in ("as_stated", "done_by") for each in description.children[1:])
    need(
        found.plural
        and found.is_object
        and (is_past and (fits.within or fits.among) or fits.zone != "battlefield")
    )
    return all_of(r, found)


def named(word: str) -> Thing:
    name, plural = sure(lexicon.noun(word))
    return Thing(v.Filter((name,)), frozenset({name}), bool(plural))


def holder(r: Reading, tree: Parse) -> Thing:
    """The one before an apostrophe. A plural one's parts are not understood."""
    found = definite(r, tree, "object")
    need(not found.plural or tree.data == "the_done")
    return found


def player(r: Reading, tree: Parse) -> Thing:
    found = definite(r, tree, "player")
    need(found.is_player)
    return found if found.many or found.indefinite or uses(found.ref, "affected") else r.mention(found)


def near(r: Reading, tree: Parse) -> Thing:
    """Something named within another's description, which no pronoun takes up."""
    return definite(r, tree)


def zone(r: Reading, tree: Parse) -> dict[str, Any]:
    """The parts of a filter that say where."""
    match shape(tree):
        case "zone", whose, name:
            owner = player(r, whose).ref
            return {"zone": wording(name)} | ({} if owner == "players" else {"owner": owner})
        case "any_zone", name:
            return {"zone": wording(name)}
    return {"zone": {"exile": "exile", "command_zone": "command"}.get(tree.data, "graveyard")}
