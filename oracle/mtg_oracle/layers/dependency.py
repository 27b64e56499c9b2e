"""Which effect applies next within a layer (613.7, 613.8)."""

from functools import cache, lru_cache
from itertools import takewhile

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import hold
from mtg_oracle.cards.keyword_index import is_keyword
from mtg_oracle.layers import applying, effects
from mtg_oracle.layers.effects import ContinuousEffect
from mtg_oracle.state.game import Game

_SIZE = (v.SetSize, v.Modify, v.Switch)


def independent_run(game: Game, waiting: list[ContinuousEffect], layer: str) -> list[ContinuousEffect]:
    """The earliest effects, for as long as nothing in the layer could matter to them."""
    if len(waiting) == 1:
        return list(waiting)
    parts = (part for each in waiting for part in zip(each.changes, each.layers, strict=True))
    kinds = {type(change) for change, place in parts if place == layer}

    def is_independent(effect: ContinuousEffect) -> bool:
        if not game.edition.layers and (kinds != {v.Modify} or effect.defining):
            return False
        if effect.static is not None and not kinds.issubset(_unnoticed(effect.static)):
            return False
        return layer in effects.SIZE_LAYERS or not _brings_more(effect.changes)

    return list(takewhile(is_independent, waiting))


@lru_cache(maxsize=4096)
def _brings_more(changes: tuple[v.Change, ...]) -> bool:
    """Whether other continuous effects could come of these changes, and so join the layer."""
    grants = [each for each in changes if isinstance(each, v.Grant)]
    granted = (held.ability for each in grants for held in hold(each.keywords, each.abilities, None))
    return (
        any(isinstance(each, v.BecomeCopy) for each in changes)
        or any(each.activated_of for each in grants)
        or any(isinstance(each, v.Continuous) for each in granted)
    )


def next_effect(game: Game, waiting: list[ContinuousEffect], layer: str) -> ContinuousEffect:
    """The earliest that waits on no other. Dependencies that form a loop are ignored (613.8b)."""
    if len(waiting) == 1 or not any(_could_depend(game, waiting[0], other, layer) for other in waiting[1:]):
        return waiting[0]

    @cache
    def awaited(effect: ContinuousEffect) -> list[ContinuousEffect]:
        return [other for other in waiting if other is not effect and depends_on(game, effect, other, layer)]

    def leads_to(start: ContinuousEffect, goal: ContinuousEffect) -> bool:
        reached = [start]
        for effect in reached:
            reached += (other for other in awaited(effect) if other not in reached)
        return goal in reached

    return next(effect for effect in waiting if all(leads_to(other, effect) for other in awaited(effect)))


def depends_on(game: Game, effect: ContinuousEffect, other: ContinuousEffect, layer: str) -> bool:
    """Try the other, and see whether this one's existence, reach or result changes (613.8a)."""
    if not _could_depend(game, effect, other, layer):
        return False
    if _builds_on(game, effect, other):
        return True
    trial = applying.outcome(other, layer, {})
    if not trial:
        return False
    before = _result(effect, layer)
    saved = [(each, each.derived, each.derived_controller) for part in trial for each in part.objects]
    applying.carry_out(game, trial)
    after = _result(effect, layer)
    for affected, derived, controller in saved:
        affected.derived, affected.derived_controller = derived, controller
    return before != after


def _result(effect: ContinuousEffect, layer: str) -> object:
    outcome = applying.outcome(effect, layer, {})
    return outcome and [(each.objects, each.changes) for each in outcome]


def _builds_on(game: Game, effect: ContinuousEffect, other: ContinuousEffect) -> bool:
    """Without layers, a change of size still waits for initial values and counters (214.5, 418.5e)."""
    edition = game.edition
    if edition.layers or effects.rank(edition, effect) <= effects.rank(edition, other):
        return False
    return any(isinstance(change, _SIZE) for change in effect.changes)


def _could_depend(game: Game, effect: ContinuousEffect, other: ContinuousEffect, layer: str) -> bool:
    """Rule out cheaply what a trial would."""
    if effect.static is None or (game.edition.layers and effect.defining != other.defining):
        return _builds_on(game, effect, other)
    unnoticed = _unnoticed(effect.static)
    parts = zip(other.changes, other.layers, strict=True)
    noticed = any(place == layer and not isinstance(change, unnoticed) for change, place in parts)
    return noticed or _builds_on(game, effect, other)


@lru_cache(maxsize=4096)
def _unnoticed(static: v.Continuous) -> tuple[type, ...]:
    """The kinds of change that cannot matter to an ability."""
    terms = list(v.walk(static))
    reads_size = any(
        isinstance(term, v.Stat | v.Bound) and term.stat in ("power", "toughness") for term in terms
    )
    words = {word for term in terms if isinstance(term, v.Filter) for word in term.all + term.any + term.none}
    reads_abilities = any(is_keyword(word) or word == "vanilla" for word in words)
    return (() if reads_size else _SIZE) + (() if reads_abilities else (v.Grant,))
