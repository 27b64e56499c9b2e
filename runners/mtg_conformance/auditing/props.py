"""Finding a helper for what is wanted, and putting it in the position."""

from contextlib import suppress
from itertools import chain, islice

from mtg_conformance.auditing.filters import (
    CREATURE,
    PRINTED_STATES,
    RELATIONS,
    Want,
    hits,
    merged,
    near_misses,
    printed,
    types_in,
)
from mtg_conformance.auditing.helpers import is_inert
from mtg_conformance.auditing.moves import Key, Stuck
from mtg_conformance.auditing.rehearsal import ABILITY
from mtg_conformance.auditing.sketch import Sketch
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import is_state
from mtg_oracle.cards.layouts import of_card
from mtg_oracle.queries.qualities import PLAYER_WORDS
from mtg_oracle.vocabulary.words import CARD_TYPES, COLORS, PERMANENT_TYPES, sort_of

DECOY = "Decoy"  # the name of a token that is placed
# Those that say only where a thing is sought, or what it is placed as.
PLACED_STATES = PLAYER_WORDS | {"card", "token", "tapped", "modified", "spell", "chosen color", "chosen type"}
_ACTIVATED = r"\A\S+: [^.]*\.\Z"
_BY_KEYWORD = {"kicked": "kicker", "face down": "morph"}  # that a card needs to get into the state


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
