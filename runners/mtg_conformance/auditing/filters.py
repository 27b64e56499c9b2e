"""From a filter to each way of fitting it, and to each way of just failing to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from mtg_conformance.auditing.moves import PLAYERS, Key, opponent
from mtg_conformance.auditing.sketch import Sketch
from mtg_conformance.cards import slug
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import is_state
from mtg_oracle.queries.qualities import PLAYER_WORDS
from mtg_oracle.vocabulary.words import CARD_TYPES, COLORS, SUPERTYPES, sort_of

CREATURE = v.Filter(("Creature",))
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
RELATIONS = ("attached_to", "blocking", "blocked_by", "was_blocked_by", "damaged_by", "targeting")
CHOSEN = {"chosen color": COLORS[0], "chosen type": "Bear"}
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
    if isinstance(spared := phrase.but, v.Filter) and not spared.among:  # "except by Walls"
        words = spared.any or tuple(word for word in spared.all if word != "Creature")[-1:]
        phrase = v.changed(phrase, but=None, none=phrase.none + words)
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
    bounds = phrase.bounds + inner.bounds
    for place, bound in enumerate(bounds if len(bounds) == len(hit.bounds) else ()):
        past = v.Bound(bound.stat, "=", sketch.value(bound.amount) + edges(bound.relation)[1])
        miss(f"{bound.stat} {past.amount}", bounds=(*hit.bounds[:place], past, *hit.bounds[place + 1 :]))
    for name in ("counter", "named", *RELATIONS):
        if getattr(hit, name):
            miss(f"not {name}", **{name: None})
    if len(players_of(sketch, hit.controller or hit.owner)) == 1 and not sketch.side_is_given:
        other = opponent(first.player)
        found.append((_whose(sketch, other), replace(first, player=other)))
    for part in phrase.either[1:]:
        if len(part.all) > 1 or part.none or part.bounds:  # it has qualifiers of its own
            own = near_misses(sketch, merged(v.changed(phrase, either=()), part), usually)
            found += (each for each in own if each[0] not in dict(found))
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
