"""What objects can have in common, and what those chosen for one noun must be like together."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.queries import amounts, qualities
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import Entity, GameObject
from mtg_oracle.vocabulary.words import (
    CARD_TYPES,
    EVERY_CREATURE_TYPE,
    MANA_OF_LAND,
    PERMANENT_TYPES,
    sort_of,
)

_PARTY = ("Cleric", "Rogue", "Warrior", "Wizard")
_VALUES: dict[v.Trait, Callable[[GameObject], Iterable[Hashable]]] = {
    "card_types": lambda it: it.now.types & CARD_TYPES,
    "permanent_types": lambda it: it.now.types & PERMANENT_TYPES,
    "basic_land_types": lambda it: it.now.types.intersection(MANA_OF_LAND),
    "creature_types": lambda it: (word for word in it.now.types if sort_of(word) == "Creature"),
    "land_types": lambda it: (word for word in it.now.types if sort_of(word) == "Land"),
    "colors": lambda it: it.now.colors,
    "names": lambda it: [it.name] if it.name else [],
    "mana_values": lambda it: [amounts.stat(it, "mana_value")],
    "powers": lambda it: [amounts.stat(it, "power")],
    "counters": lambda it: it.counters,
    "owners": lambda it: [it.owner],
    "controllers": lambda it: [it.controller],
}


def distinct(trait: v.Trait, objects: Iterable[GameObject]) -> int:
    return len({value for each in objects for value in _VALUES[trait](each)})


def most_alike(trait: v.Trait, objects: Iterable[GameObject]) -> int:
    values = [set(_VALUES[trait](each)) for each in objects]
    counts = Counter(value for each in values if EVERY_CREATURE_TYPE not in each for value in each)
    return max(counts.values(), default=0) + sum(EVERY_CREATURE_TYPE in each for each in values)


def share(trait: v.Trait, objects: Iterable[GameObject]) -> bool:
    """Whether all have one value in common."""
    values = [set(_VALUES[trait](each)) for each in objects]
    limited = [each for each in values if EVERY_CREATURE_TYPE not in each]
    return not limited or bool(set.intersection(*limited))


def suit(context: Context, phrase: v.Ref | None, chosen: Sequence[Entity]) -> bool:
    """Whether these may be chosen together for a phrase."""
    group = phrase.group if isinstance(phrase, v.Filter) else None
    if group is None:
        return True
    objects = [each for each in chosen if isinstance(each, GameObject)]
    if group.same and len(objects) > 1 and not share(group.same, objects):
        return False
    if group.different and len(objects) > 1 and distinct(group.different, objects) < len(objects):
        return False
    if group.one_each and not _can_stand_for_one_each([set(_VALUES[group.one_each](it)) for it in objects]):
        return False
    if group.total is None:
        return True
    total = sum(amounts.stat(each, group.total.stat) for each in objects)
    return amounts.RELATIONS[group.total.relation](total, amounts.value(context, group.total.amount))


def _can_stand_for_one_each(values: Sequence[set[Hashable]]) -> bool:
    if not values:
        return True
    return any(_can_stand_for_one_each([rest - {taken} for rest in values[1:]]) for taken in values[0])


def party(context: Context) -> int:
    """Each creature fills one place at most, and the count is the best that can be had (700.8b)."""
    yours = [
        each for each in context.game.battlefield if each.controller is context.you and each.is_a("Creature")
    ]
    able = {role: [it for it in yours if qualities.has_quality(context, it, role)][:4] for role in _PARTY}

    def filled(roles: Sequence[str], taken: frozenset[GameObject]) -> int:
        if not roles:
            return len(taken)
        choices = [taken | {each} for each in able[roles[0]] if each not in taken]
        return max(filled(roles[1:], more) for more in (*choices, taken))

    return filled(_PARTY, frozenset())
