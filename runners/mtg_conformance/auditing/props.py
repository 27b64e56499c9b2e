"""From a filter to things that fit it, and to things that just fail to."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, islice

from mtg_conformance.auditing.helpers import is_inert
from mtg_conformance.auditing.moves import PLAYERS, Key, Stuck, opponent
from mtg_conformance.auditing.rehearsal import ABILITY
from mtg_conformance.auditing.sketch import Sketch
from mtg_conformance.cards import slug
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import is_state
from mtg_oracle.cards.layouts import of_card
from mtg_oracle.queries.qualities import PLAYER_WORDS
from mtg_oracle.vocabulary.words import CARD_TYPES, COLORS, PERMANENT_TYPES, SUPERTYPES, sort_of

CREATURE = v.Filter(("Creature",))
DECOY = "Decoy"  # the name of a token that is placed
ANYTHING = v.Filter()
# The states that a card has by what is printed on it. `situations` brings the others about.
PRINTED_STATES = frozenset(
    {
        "colorless",
        "monocolored",
        "multicolored",
        "historic",
        "vanilla",
        "outlaw",
        "permanent",
        "even mana value",
    }
)
# Those that say only where a thing is sought, or what it is placed as.
PLACED_STATES = PLAYER_WORDS | {"card", "token", "tapped", "modified", "spell", "chosen color", "chosen type"}
RELATIONS = ("attached_to", "blocking", "blocked_by", "was_blocked_by", "damaged_by", "targeting")
CHOSEN = {"chosen color": COLORS[0], "chosen type": "Bear"}
_ACTIVATED = r"\A\S+: [^.]*\.\Z"
_BY_KEYWORD = {"kicked": "kicker", "face down": "morph"}  # that a card needs to get into the state
_EDGES = {"<": (-1, 0), "<=": (0, 1), "=": (0, 1), ">=": (0, -1), ">": (1, 0), "!=": (1, 0)}


@dataclass(frozen=True)
class Want:
    """One thing to be had: a player, the source itself, or something that fits a filter with no choices."""

    fits: v.Filter = ANYTHING
    player: str = PLAYERS[0]  # whose it is
    key: Key | None = None  # if it is there already


Options = list[tuple[str, Want]]


def edges(relation: str) -> tuple[int, int]:
    """How far from the bound lie the nearest number that is within it, and the nearest that is not."""
    return _EDGES[relation]


def merged(one: v.Filter, other: v.Filter | None) -> v.Filter:
    """What fits both."""
    fields = {}
    for name in one.__struct_fields__ if other else ():
        mine, theirs = getattr(one, name), getattr(other, name)
        if name in ("all", "none", "bounds"):
            fields[name] = tuple(dict.fromkeys(mine + theirs))
        elif theirs and theirs != "battlefield":
            fields[name] = theirs
    return v.changed(one, **fields)


def is_of_earlier(phrase: v.Filter) -> bool:
    """Whether it looks only at what an earlier instruction has dealt with."""
    earlier = {"result", "remembered", "this_way"}
    return not earlier.isdisjoint(
        each for each in v.walk((phrase.among, phrase.within)) if isinstance(each, str)
    )


def players_of(sketch: Sketch, ref: v.Ref | None) -> list[str]:
    """The players that a reference may turn out to stand for."""
    if ref in ("opponents", "defending_player", "chosen_player") or (
        isinstance(ref, v.Filter) and "opponent" in ref.all
    ):
        return [sketch.opponent]
    known = [] if ref is None or ref == "active_player" else sketch.keys(ref)
    return [each for each in known if each in PLAYERS] or [sketch.opponent, sketch.you]


def hits(sketch: Sketch, phrase: v.Filter, usually: str | None = None) -> Options:
    """One for each way of fitting. The first is `usually` that player's."""
    found: Options = []
    for tag, plain in _alternatives(_with_condition(phrase)):
        if not PLAYER_WORDS.isdisjoint(plain.all):
            found.append(("opponent", Want(key=sketch.opponent)))
            found += [] if "opponent" in plain.all else [("you", Want(key=sketch.you))]
            continue
        sides = players_of(sketch, plain.controller or plain.owner)
        foes = any(getattr(plain, name) in ("self", "host") for name in RELATIONS[1:-1])
        first = sketch.opponent if foes else usually
        sides = sorted(sides, key=first.__ne__) if first else sides
        found.append((tag, Want(_at_bounds(sketch, plain), sides[0])))
        if len(found) == 1 and len(sides) > 1 and not sketch.side_is_given:
            found.append((_whose(sketch, sides[1]), replace(found[0][1], player=sides[1])))
    return found


def _with_condition(phrase: v.Filter) -> v.Filter:
    """With as much of its `unlike` and `where` as the plain parts of a filter can say."""
    if unlike := phrase.unlike:
        twice = unlike.unlike if unlike == v.Filter(unlike=unlike.unlike) else None
        phrase = merged(v.changed(phrase, unlike=None), twice or v.Filter(none=unlike.any or unlike.all[-1:]))
    match phrase.where:
        case v.Is("candidate", fits):
            return merged(phrase, v.changed(fits, zone=phrase.zone))
        case v.Compare(v.Stat(stat, "candidate"), relation, int(number)):
            return merged(phrase, v.Filter(bounds=(v.Bound(stat, relation, number),)))
    return phrase


def _whose(sketch: Sketch, player: str) -> str:
    return "yours" if player == sketch.you else "opponents"


def _alternatives(phrase: v.Filter) -> Iterator[tuple[str, v.Filter]]:
    phrase = v.reword(phrase, CHOSEN) if not CHOSEN.keys().isdisjoint(phrase.all + phrase.none) else phrase
    if phrase.attacking:
        other: v.Ref = "opponents" if "you" in v.walk(phrase.attacking) else "you"
        phrase = v.changed(phrase, all=(*phrase.all, "attacking"), attacking=None, controller=other)
    if isinstance(phrase.among, v.Filter):
        yield from _alternatives(merged(v.changed(phrase, among=None), phrase.among))
    elif phrase.either:
        for part in phrase.either:
            for tag, plain in _alternatives(merged(v.changed(phrase, either=()), part)):
                yield tag or slug(" ".join(part.all) or part.zone), plain
    elif "any target" in phrase.all:
        others = tuple(word for word in phrase.all if word != "any target")
        yield from _alternatives(v.changed(phrase, all=others, any=("Creature", "player", "Planeswalker")))
    elif phrase.any:
        for word in phrase.any:
            yield slug(word), v.changed(phrase, all=(*phrase.all, word), any=(), none=_apart(phrase, word))
    elif not types_in(phrase) and PLAYER_WORDS.isdisjoint(phrase.all) and not phrase.named:
        # Any card or permanent will do, and so more than one type is tried.
        types = ("Creature", "Instant" if _may_be_instant(phrase) else "Artifact", "Land", "Enchantment")
        usable = [each for each in types if each not in phrase.none and (each != "Land" or _is_still(phrase))]
        if "historic" in phrase.all or "token" in phrase.all or "ability" in phrase.all:
            usable = usable[:1]
        yield from ((slug(word), v.changed(phrase, all=(*phrase.all, word))) for word in usable[:3])
    else:
        yield "", phrase


def _apart(phrase: v.Filter, word: str) -> tuple[str, ...]:
    """What has one of several qualities is to have none of the others."""
    return (*phrase.none, *(each for each in phrase.any if each != word and not is_state(each)))


def types_in(phrase: v.Filter) -> list[str]:
    return [word for word in phrase.all if word[0].isupper() and word not in SUPERTYPES]


def _may_be_instant(phrase: v.Filter) -> bool:
    return (phrase.zone != "battlefield" or "spell" in phrase.all) and "permanent" not in phrase.all


def _is_still(phrase: v.Filter) -> bool:
    return phrase.zone != "stack" and "spell" not in phrase.all


def _at_bounds(sketch: Sketch, phrase: v.Filter) -> v.Filter:
    """Each bound becomes the very number, where the engine has such a card."""
    loose = tuple(v.changed(each, amount=sketch.value(each.amount)) for each in phrase.bounds)
    tight = tuple(
        v.Bound(each.stat, "=", sketch.value(each.amount) + edges(each.relation)[0]) for each in loose
    )
    if loose and any(sketch.helpers.fitting(printed(v.changed(phrase, bounds=tight)))):
        return v.changed(phrase, bounds=tight)
    return v.changed(phrase, bounds=loose)


def near_misses(sketch: Sketch, phrase: v.Filter, usually: str | None = None) -> Options:
    """One for each qualifier, which fits all the others."""
    phrase = _with_condition(phrase)
    first = next((want for _, want in hits(sketch, phrase, usually) if want.key is None), None)
    if first is None:
        creature = [("creature", Want(CREATURE, sketch.opponent))]
        return [("you", Want(key=sketch.you)), *creature] if "opponent" in phrase.all else creature
    hit, found = first.fits, Options()

    def miss(tag: str, **fields: object) -> None:
        found.append((slug(tag), replace(first, fits=v.changed(hit, **fields))))

    def without(*words: str) -> tuple[str, ...]:
        return tuple(each for each in hit.all if each not in words)

    inner = next(iter(phrase.either), ANYTHING)  # the alternative that the hit is of
    named = v.reword(phrase.all + inner.all, CHOSEN)
    for word in hit.all:
        if word in named and word not in ("card", "spell", "ability") and not _is_implied(word, hit):
            kept = without(word)
            kept += () if types_in(v.Filter(kept)) else _another_type(word, hit)
            sizes = tuple(it for it in hit.bounds if word != "Creature" or it.stat == "mana_value")
            miss(f"not {word}", all=kept, none=(*hit.none, word), bounds=sizes)
            if "Instant" in kept and "Instant" not in hit.all and word != "Artifact":
                miss(
                    "other permanent", all=(*without(word), "Artifact"), none=(*hit.none, word), bounds=sizes
                )
    if words := [*phrase.any, *(word for part in phrase.either for word in types_in(part))]:
        kept = without(*words)
        kept += (
            () if types_in(v.Filter(kept)) else _another_type("", v.changed(hit, none=(*hit.none, *words)))
        )
        miss("none of those", all=kept, none=tuple(dict.fromkeys((*hit.none, *words))))
    for word in v.reword(phrase.none + inner.none, CHOSEN):
        keeps_type = types_in(phrase) or phrase.any or not word[0].isupper() or sort_of(word) == "Creature"
        kept = hit.all if keeps_type else without(*types_in(hit))
        miss(word, all=(*kept, word), none=tuple(each for each in hit.none if each != word))
    for place, bound in enumerate(phrase.bounds if len(phrase.bounds) == len(hit.bounds) else ()):
        past = v.Bound(bound.stat, "=", sketch.value(bound.amount) + edges(bound.relation)[1])
        miss(f"{bound.stat} {past.amount}", bounds=(*hit.bounds[:place], past, *hit.bounds[place + 1 :]))
    for name in ("counter", "named", *RELATIONS):
        if getattr(hit, name):
            miss(f"not {name}", **{name: None})
    if len(players_of(sketch, hit.controller or hit.owner)) == 1 and not sketch.side_is_given:
        other = opponent(first.player)
        found.append((_whose(sketch, other), replace(first, player=other)))
    return found


def _is_implied(word: str, hit: v.Filter) -> bool:
    if word == "permanent":
        return hit.zone == "battlefield"
    return word in CARD_TYPES and any(sort_of(each) == word for each in types_in(hit))


def _another_type(word: str, hit: v.Filter) -> tuple[str, ...]:
    """A subtype's near miss is of the same card type."""
    if word[:1].isupper() and word not in CARD_TYPES:
        return (sort_of(word),)
    types = ("Creature", *(("Instant",) if _may_be_instant(hit) else ()), "Artifact", "Enchantment", "Land")
    return tuple(each for each in types if each != word and each not in hit.none)[:1]


def printed(phrase: v.Filter) -> v.Filter:
    def kept(words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(sorted(each for each in words if not is_state(each) or each in PRINTED_STATES))

    bounds = tuple(each for each in phrase.bounds if each.stat != "damage")
    return v.Filter(kept(phrase.all), none=kept(phrase.none), named=phrase.named, bounds=bounds)


def card_for(sketch: Sketch, phrase: v.Filter, zone: str) -> v.Card:
    """The plainest that is not in the scenario yet, or else one that is."""
    wanted = printed(phrase)
    for name, take in (("shares_color", COLORS.__contains__), ("shares_creature_type", _is_creature_type)):
        for key in sketch.keys(ref)[:1] if (ref := getattr(phrase, name)) else ():
            now = sketch.object(key).now
            wanted = merged(wanted, v.Filter(tuple(sorted(filter(take, now.colors | now.types))[:1])))
    for key in sketch.keys(phrase.same_name)[:1] if phrase.same_name else ():
        if same := sketch.object(key).piece.card:
            return same
    if wanted.named == sketch.card.name:
        return sketch.card
    in_play = zone in ("battlefield", "stack")
    better = _better(sketch, wanted) if zone == "battlefield" else []
    if sketch.taste.active and zone == "battlefield":
        for card in sketch.helpers.those("activates", _has_plain_activation, _ACTIVATED):
            if card.name != sketch.card.name and sketch.helpers.fits(card, wanted):
                return card
    used = {sketch.card.name, "Plains", *(each.card.name for each in sketch.setting.things)}
    if zone == "battlefield" and CARD_TYPES.intersection(wanted.all) in ({"Artifact"}, {"Enchantment"}):
        pure = merged(wanted, v.Filter(none=("Creature",)))  # has no more to it than is asked for
        better += [pure] * any(map(is_inert, islice(sketch.helpers.fitting(pure), 1)))
    for each in (*better, wanted):
        found = (card for card in sketch.helpers.fitting(each, in_play) if card.name != sketch.card.name)
        if first := next(found, None):
            fresh = (card for card in chain([first], found) if card.name not in used)
            card = next(fresh, first)
            return first if card.faces[0].abilities and not first.faces[0].abilities else card
    if sketch.helpers.fits(sketch.card, wanted) and "Legendary" not in sketch.card.faces[0].type:
        return sketch.card
    if zone == "battlefield" and "tokens" in sketch.reach.features and "token" not in phrase.none:
        kinds = [word for word in wanted.all if _is_creature_type(word)]  # that only tokens may have
        decoy = v.Card(DECOY, (v.Face(DECOY, f"Creature - {' '.join(kinds)}", pt="2/3", colors=()),))
        if kinds and sketch.helpers.fits(decoy, wanted):
            return decoy
    raise Stuck(f"the engine has no helper that is {' '.join(wanted.all) or 'like that'}")


def _better(sketch: Sketch, wanted: v.Filter) -> list[v.Filter]:
    """The best first."""
    taste, sizes = sketch.taste, []
    if "Creature" in wanted.all or any(map(_is_creature_type, wanted.all)):
        sizes += [v.Bound("toughness", ">=", taste.sturdy)] * bool(taste.sturdy)
        sizes += [] if taste.weak is None else [v.Bound("power", "<=", taste.weak)]
    better = [v.Filter(taste.liked[:1])] * bool(taste.liked) + [v.Filter(bounds=tuple(sizes))] * bool(sizes)
    better += (v.Filter(bounds=(each,)) for each in reversed(sizes) if len(sizes) > 1)
    return [merged(wanted, each) for each in better]


def _is_creature_type(word: str) -> bool:
    return word[0].isupper() and sort_of(word) == "Creature"


def have(sketch: Sketch, want: Want, zone: str | None = None) -> Key:
    """Put it in place. What cannot be placed is left in `states`, for `situations.arrange`."""
    if want.key is not None:
        return want.key
    phrase = want.fits
    states = [word for word in phrase.all if is_state(word) and word not in PRINTED_STATES | PLACED_STATES]
    where = "stack" if "spell" in phrase.all and zone is None else zone or phrase.zone
    if "ability" in states or {"activated", "triggered"} & set(states):
        source = next(sketch.helpers.those("activates", _has_plain_activation, _ACTIVATED), None)
        if source is None or "triggered" in states:
            raise Stuck("no such ability can be put on the stack")
        sketch.states.append(("activated", key := sketch.put(source, want.player), None))
        return ABILITY + key
    sketch.taste.sturdy = max(
        sketch.taste.sturdy, 4 * bool("damaged this turn" in states or phrase.damaged_by)
    )
    for word in states:
        phrase = merged(phrase, v.Filter((_BY_KEYWORD[word],))) if word in _BY_KEYWORD else phrase
    card = card_for(sketch, phrase, "stack" if zone == "hand" else where)
    if phrase.targeting:
        card = next(sketch.helpers.those("aimed", _can_be_aimed, r"\A[^.]* damage to any target\.\Z"), card)
    if where != "battlefield":
        key = sketch.put(card, want.player, "hand" if where == "stack" else where)
        sketch.ways[key] = tuple(_BY_KEYWORD[word] for word in states if word in _BY_KEYWORD)
        if where == "stack":
            aimed_at = _one(sketch, phrase.targeting) if phrase.targeting else None
            sketch.states.append(("spell", key, aimed_at))
        return key
    key = _permanent(sketch, want, card, not {"entered this turn", "face down"}.isdisjoint(states))
    sketch.ways[key] = ("morph",) * ("face down" in states)
    if "Creature" not in card.faces[0].type:  # a near miss, which cannot be fighting as well
        return key if "entered this turn" not in states else _noted(sketch, key, ["entered this turn"])
    _noted(sketch, key, states)
    for name in RELATIONS[1:]:
        if ref := getattr(phrase, name):
            sketch.states.append((name, key, _one(sketch, ref)))
    return key


def _can_be_aimed(card: v.Card) -> bool:
    match card.faces[0].abilities:
        case (v.Spell(effects=(v.DealDamage(1 | 2),), targets=(v.Slot(v.Filter(("any target",))),)),):
            return "Instant" in card.faces[0].type
    return False


def _noted(sketch: Sketch, key: Key, states: list[str]) -> Key:
    sketch.states += ((word, key, None) for word in states)
    return key


def _has_plain_activation(card: v.Card) -> bool:
    match card.faces[0].abilities:
        case (v.Activated(effects=(v.GainLife() | v.Draw() | v.Apply(),), targets=(), cost=cost),):
            return cost == v.Cost(cost.mana, tap=cost.tap)
    return False


def _permanent(sketch: Sketch, want: Want, card: v.Card, in_hand: bool) -> Key:
    phrase, face = want.fits, card.faces[0]
    if PERMANENT_TYPES.isdisjoint(face.type.split()):
        raise Stuck("an instant or sorcery is no permanent")
    if in_hand:
        return sketch.put(card, want.player, "hand")
    host = _one(sketch, phrase.attached_to) if phrase.attached_to else None
    for keyword in face.abilities if host is None else ():
        if isinstance(keyword, v.Keyword) and keyword.name == "enchant" and keyword.quality:
            host = _one(sketch, keyword.quality, want.player)
    if "token" in phrase.all:
        colors = tuple(sorted(of_card(card, None).colors))
        card = v.Card(DECOY, (v.Face(DECOY, face.type, pt=face.pt, colors=colors),))
    counters = dict(sketch.taste.counters)
    if "modified" in phrase.all:
        counters["+1/+1"] = 1
    if phrase.counter:
        counters["+1/+1" if phrase.counter == "any" else phrase.counter] = 1
    fighting = not {"attacking", "blocking", "blocked", "unblocked"}.isdisjoint(phrase.all)
    return sketch.put(
        card,
        want.player,
        tapped="tapped" in phrase.all
        or (sketch.taste.tapped and "tapped" not in phrase.none and not fighting),
        counters=counters if counters and face.loyalty is None else None,
        attached_to=host,
        token=card.name == DECOY,
    )


def _one(sketch: Sketch, ref: v.Ref, usually: str | None = None) -> Key:
    if isinstance(ref, v.Filter):
        return have(sketch, first_hit(sketch, ref, usually))
    if isinstance(ref, v.Together):
        return _one(sketch, ref.of[0], usually)
    return next(iter(sketch.keys(ref)), None) or creature(sketch, sketch.opponent)


def first_hit(sketch: Sketch, phrase: v.Filter, usually: str | None = None) -> Want:
    for _, want in hits(sketch, phrase, usually):
        if can_have(sketch, want):
            return want
    raise Stuck(f"the engine has no helper that is {' '.join(phrase.all + phrase.any) or 'like that'}")


def can_have(sketch: Sketch, want: Want) -> bool:
    try:
        return want.key is not None or bool(card_for(sketch, want.fits, want.fits.zone))
    except Stuck:
        return False


def add_if_harmless(sketch: Sketch, want: Want) -> None:
    """A bystander, unless it cannot be had or a condition would notice it."""

    def readings() -> list[int]:
        return [sketch.value(amount) for amount, _ in sketch.gauges]

    before, things, states = readings(), len(sketch.setting.things), len(sketch.states)
    with suppress(Stuck):
        have(sketch, want)
        if readings() == before:
            return
    del sketch.states[states:]
    for thing in reversed(sketch.setting.things[things:]):
        sketch.take_back(thing.key)


def creature(sketch: Sketch, player: str) -> Key:
    return have(sketch, Want(CREATURE, player))


def pick_one(sketch: Sketch, role: str, phrase: v.Filter, usually: str | None = None) -> Want:
    """What fits, or in a variation what fits in another way, what just fails to, or the source itself."""
    options = [each for each in hits(sketch, phrase, usually) if can_have(sketch, each[1])]
    if not options:
        first_hit(sketch, phrase)
    if not sketch.is_twisted:
        options += near_misses(sketch, phrase, usually)
        holder = sketch.object(sketch.holder)
        plain = v.Filter(tuple(types_in(phrase)), phrase.any)
        if (
            (sketch.traits.bound_for or holder.zone) == phrase.zone
            and holder.piece.card
            and sketch.helpers.fits(holder.piece.card, plain)
        ):
            options.append(("itself", Want(key=sketch.holder)))
    return sketch.one_of([(f"{role}-{tag}", want) for tag, want in options])
