"""What each kind of change does to characteristics."""

import re
from collections.abc import Hashable, Sequence
from functools import lru_cache

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import LAND_ABILITIES, Abilities, AbilityInstance, Characteristics, hold
from mtg_oracle.cards.keyword_index import names_of
from mtg_oracle.editions.switches import Edition
from mtg_oracle.errors import NotSupported
from mtg_oracle.queries import amounts, references
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates
from mtg_oracle.state.objects import GameObject, Player
from mtg_oracle.vocabulary.words import CARD_TYPES, EVERY_CREATURE_TYPE, SUBTYPES_OF, sort_of


class FixedCopy(v.BecomeCopy, frozen=True, kw_only=True):
    """A copy effect with the values that it found (707.2b)."""

    values: Characteristics


class FixedControl(v.Control, frozen=True, kw_only=True):
    controller: Player


class FixedObject(v.RefTerm, frozen=True):
    it: GameObject


@evaluates(FixedObject)
def _fixed_object(_: Context, ref: FixedObject) -> list[GameObject]:
    return [ref.it]


@lru_cache(maxsize=4096)
def names_its_giver(grant: v.Grant) -> bool:
    return v.Giver() in v.walk(grant)


def fix(context: Context, change: v.Change, affected: GameObject) -> v.Change | None:
    """The change with its variables worked out; none if there is nothing to copy or nobody to control."""
    match change:
        case FixedCopy() | FixedControl():
            return change
        case v.Modify() if not (isinstance(change.power, int) and isinstance(change.toughness, int)):
            power, toughness = (
                _modifier(context, part, affected, change.doubling)
                for part in (change.power, change.toughness)
            )
            return v.Modify(power, toughness)
        case v.SetSize():
            sizes = (change.power, change.toughness)
            return v.SetSize(
                *(None if size is None else amounts.value_for(context, size, affected) for size in sizes)
            )
        case v.Grant() if change.activated_of:
            lenders = references.objects(context, change.activated_of)
            lent = (held.ability for each in lenders for held in each.derived.abilities.activated)
            return v.Grant(change.keywords, (*change.abilities, *lent))
        case v.Grant() if change.shared_by:
            lenders = references.objects(context, change.shared_by)
            had = (
                it for name in change.shared for each in lenders for it in each.now.abilities.keyword(name)
            )
            return v.Grant(abilities=tuple(dict.fromkeys(had)))
        case v.Grant(at_mana_cost=True):
            if not (mana := affected.derived.mana_cost):  # it could never be paid (118.6)
                return None
            cost = v.Cost(mana.replace("{X}", ""))  # 107.3h
            return v.Grant(abilities=tuple(v.changed(each, cost=cost) for each in change.abilities))
        case v.Grant() if names_its_giver(change):
            giver = FixedObject(context.source)
            return v.rewrite(change, lambda term: giver if isinstance(term, v.Giver) else term)
        case v.Control():
            outer, context.affected = context.affected, affected
            players = references.players(context, change.player)
            context.affected = outer
            return FixedControl(controller=players[0]) if players else None
        case v.Retain("colors"):
            return v.SetColors(tuple(sorted(affected.copiable.colors)))
        case v.Retain():
            resolving = context.game.resolving
            if not (resolving and resolving.instructions):
                raise NotSupported('"this ability" is known only as it resolves')
            return v.Grant(abilities=(resolving.instructions,))
        case v.BecomeCopy():
            originals = references.objects(context, change.of)
            if not originals:
                return None
            values = copiable(context, on_one_face(originals[0].copiable), change.exceptions, affected)
            return FixedCopy("self", values=values)
    return change


def _modifier(context: Context, amount: v.Amount, affected: GameObject, doubling: bool) -> int:
    """A negative X modifies nothing (107.1b)."""
    if isinstance(amount, int) or doubling or context.game.edition.negative_variables_modify:
        return amounts.value_for(context, amount, affected)
    if isinstance(amount, v.Times) and isinstance(amount.factor, int):
        return amount.factor * _modifier(context, amount.of, affected, doubling)
    if isinstance(amount, v.Depending):
        chosen = amount.then if amounts.holds(context, amount.condition) else amount.otherwise
        return _modifier(context, chosen, affected, doubling)
    return amounts.natural(context, amount, affected)


def on_one_face(values: Characteristics) -> Characteristics:
    """A copy of a back face has no front face to take a mana value from (202.3b, 202.3c)."""
    return values if values.mana_cost else v.changed(values, mana_value=0)


def copiable(
    context: Context, values: Characteristics, exceptions: Sequence[v.Change], copy: GameObject
) -> Characteristics:
    """Copiable values with a copy effect's exceptions, which displace defining abilities (707.9)."""
    if values.has_doors:
        raise NotSupported("a Room cannot be copied")
    if values.flipped:
        values = v.changed(values, flipped=copiable(context, values.flipped, exceptions, copy))
    for place, exception in enumerate(exceptions, len(values.abilities.held)):  # a copy may gain one again
        if change := fix(context, exception, copy):
            values = v.changed(values, abilities=_without_defining(values.abilities, change))
            values = apply(change, values, context.game.edition, (context.source.serial, place), 0)
    return values


_DISPLACES: dict[type, type] = {v.SetSize: v.SetSize, v.SetColors: v.SetColors, v.SetTypes: v.AddTypes}


def _without_defining(abilities: Abilities, exception: v.Change) -> Abilities:
    """What defines a characteristic that an exception sets is not copied, nor its keyword (707.9d)."""
    kind = _DISPLACES.get(type(exception))
    defining = [
        each
        for each in abilities.continuous
        if kind and isinstance(each.ability, v.Continuous) and each.ability.defining
        if any(isinstance(change, kind) for change in each.ability.changes)
    ]
    keywords = [each.keyword for each in defining if each.keyword]
    return Abilities(each for each in abilities.held if each not in defining and each.keyword not in keywords)


def apply(
    change: v.Change, now: Characteristics, edition: Edition, key: Hashable, timestamp: int
) -> Characteristics:
    """Apply a change that has been fixed. `key` and `timestamp` are those of its effect."""
    match change:
        case v.Modify(power=int(power), toughness=int(toughness)):
            return v.changed(now, power=now.power + power, toughness=now.toughness + toughness)
        case v.SetSize():
            power_set = now.power if change.power is None else change.power
            toughness_set = now.toughness if change.toughness is None else change.toughness
            return v.changed(now, power=power_set, toughness=toughness_set)
        case v.Switch():
            return v.changed(now, power=now.toughness, toughness=now.power)
        case v.Grant():
            return v.changed(now, abilities=_gain(now.abilities, change, key, timestamp))
        case v.Lose():
            return v.changed(
                now, abilities=Abilities(each for each in now.abilities.held if not _lost(each, change, key))
            )
        case v.SetColors(("chosen color",)) | v.AddTypes(("chosen type",)) | v.SetTypes(("chosen type",)):
            return now  # nothing was chosen (607.5a)
        case v.SetColors():
            return v.changed(now, colors=frozenset(change.colors).union(now.colors if change.add else ()))
        case v.AddTypes() | v.SetTypes() | v.RemoveTypes():
            return _retype(change, now, edition)
        case v.SetName():
            return v.changed(now, name=change.name)
        case v.NoManaCost():
            return v.changed(now, mana_cost="", mana_value=0)
        case v.ChangeText():
            return reworded(now, ((change.words[0], change.words[1]),))
        case FixedCopy():
            return change.values
    return now


@lru_cache(maxsize=4096)
def _gain(abilities: Abilities, grant: v.Grant, key: Hashable, timestamp: int) -> Abilities:
    return Abilities((*abilities.held, *hold(grant.keywords, grant.abilities, (key, grant), timestamp)))


def _lost(held: AbilityInstance, loss: v.Lose, key: Hashable) -> bool:
    maker = key[-1] if loss.this and isinstance(key, tuple) else None
    if isinstance(maker, tuple) and isinstance(maker[0], GameObject):  # a trigger's key names its source
        maker = maker[1]
    if held.key == maker:
        return True
    return loss.all or (held.keyword is not None and not _answers_to(held.keyword).isdisjoint(loss.keywords))


def _answers_to(keyword: v.Keyword) -> frozenset[str]:
    """What takes banding away takes "bands with other" too (702.22b)."""
    names = names_of(keyword) | {keyword.name}
    return names | {"banding"} if keyword.name == "bands with other" else names


def reworded(now: Characteristics, pairs: tuple[tuple[str, str], ...]) -> Characteristics:
    """Change words in the rules text and the type line (612)."""
    words = dict(pairs)
    types = frozenset(words.get(word, word) for word in now.types)
    return v.changed(now, types=types, abilities=_with_land_abilities(_reworded(now.abilities, pairs), types))


@lru_cache(maxsize=1024)
def _reworded(abilities: Abilities, pairs: tuple[tuple[str, str], ...]) -> Abilities:
    words = dict(pairs)
    for old, new in pairs:  # keywords in their short forms
        words |= {
            f"protection from {old}": f"protection from {new}",
            f"{old.lower()}walk": f"{new.lower()}walk",
        }
    return Abilities(
        AbilityInstance(
            v.reword(each.ability, words), each.key, each.timestamp, v.reword(each.keyword, words)
        )
        for each in abilities.held
    )


def _retype(
    change: v.AddTypes | v.SetTypes | v.RemoveTypes, now: Characteristics, edition: Edition
) -> Characteristics:
    """Change types. A basic land type that is set takes the old abilities away (205.1, 305.7)."""
    sorts = {sort_of(word) for word in change.types}
    abilities = now.abilities
    if isinstance(change, v.AddTypes):
        types = now.types.union(change.types)
    elif isinstance(change, v.RemoveTypes):
        every = EVERY_CREATURE_TYPE in change.types
        types = frozenset(
            w for w in now.types if w not in change.types and not (every and sort_of(w) == "Creature")
        )
    else:
        replaced = sorts - {"supertype"}
        if CARD_TYPES.intersection(change.types) == {"Artifact", "Creature"}:  # 205.1b
            replaced.discard("card type")
        types = frozenset(word for word in now.types if sort_of(word) not in replaced).union(change.types)
        if any(word in LAND_ABILITIES for word in change.types):
            abilities = Abilities(each for each in abilities.held if each.timestamp)
    if edition.legend_is_creature_type and "Creature" in types and "Creature" in sorts:
        if "Legend" in types:
            types |= {"Legendary"}
        elif isinstance(change, v.SetTypes) and "Creature" in now.types:
            types -= {"Legendary"}
    types = frozenset(word for word in types if _belongs(word, types))
    return v.changed(now, types=types, abilities=_with_land_abilities(abilities, types))


def _belongs(word: str, types: frozenset[str]) -> bool:
    """A subtype needs a card type that it goes with (205.3d)."""
    sort = sort_of(word)
    if sort == "Creature":
        return "Creature" in types or "Kindred" in types
    return sort not in SUBTYPES_OF or any(word in SUBTYPES_OF.get(card_type, ()) for card_type in types)


@lru_cache(maxsize=1024)
def _with_land_abilities(abilities: Abilities, types: frozenset[str]) -> Abilities:
    """305.6. They come first, those that it had before the others."""
    had = [each.key for each in abilities.held if each.key in LAND_ABILITIES]
    lands = [
        land for land in dict.fromkeys((*had, *LAND_ABILITIES)) if isinstance(land, str) and land in types
    ]
    others = (each for each in abilities.held if each.key not in LAND_ABILITIES)
    return Abilities((*(LAND_ABILITIES[land] for land in lands), *others))


@lru_cache(maxsize=256)
def size_of_counter(kind: str) -> tuple[int, int] | None:
    """What a counter such as +1/+1 adds to power and toughness (122.1a)."""
    match = re.fullmatch(r"([+-]\d+)/([+-]\d+)", kind)
    return (int(match[1]), int(match[2])) if match else None
