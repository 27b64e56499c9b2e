"""Which effect applies next within a layer (613.7, 613.8)."""

from functools import cache, lru_cache

from mtg_oracle import vocabulary as v
from mtg_oracle.layers import effects
from mtg_oracle.layers.effects import ContinuousEffect
from mtg_oracle.state.game import Game
from mtg_oracle.vocabulary.words import KEYWORDS

_SIZE = (v.SetSize, v.Modify, v.Switch)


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
    trial = effects.outcome(other, layer)
    if not trial:
        return False
    before = effects.outcome(effect, layer)
    saved = [(affected, affected.derived, affected.derived_controller) for affected, _ in trial]
    effects.carry_out(game, other, trial)
    after = effects.outcome(effect, layer)
    for affected, derived, controller in saved:
        affected.derived, affected.derived_controller = derived, controller
    return before != after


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


def is_independent(game: Game, effect: ContinuousEffect, layer: str) -> bool:
    """Whether nothing in a layer of sizes could make it wait."""
    sizes = layer in effects.SIZE_LAYERS
    return game.edition.layers and (
        effect.static is None or (sizes and v.Modify in _unnoticed(effect.static))
    )


def only_adds(effect: ContinuousEffect, layer: str) -> bool:
    """Whether all it does in a layer is add to sizes, without looking at any."""
    parts = zip(effect.changes, effect.layers, strict=True)
    adds = all(isinstance(change, v.Modify) for change, place in parts if place == layer)
    return adds and (effect.static is None or v.Modify in _unnoticed(effect.static))


@lru_cache(maxsize=4096)
def _unnoticed(static: v.Continuous) -> tuple[type, ...]:
    """The kinds of change that cannot matter to an ability."""
    terms = list(v.walk(static))
    reads_size = any(
        isinstance(term, v.Stat | v.Bound) and term.stat in ("power", "toughness") for term in terms
    )
    words = {word for term in terms if isinstance(term, v.Filter) for word in term.all + term.any + term.none}
    reads_abilities = any(
        word in KEYWORDS or word == "vanilla" or "walk" in word or " from " in word for word in words
    )
    return (() if reads_size else _SIZE) + (() if reads_abilities else (v.Grant,))
