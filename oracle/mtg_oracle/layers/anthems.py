"""Adding up anthems, so that many of them over many creatures take one pass and not one each.

This is only a short cut: where it applies, the order of the effects cannot matter (613.4c).
"""

from functools import lru_cache

from mtg_oracle import vocabulary as v
from mtg_oracle.layers import dependency, effects
from mtg_oracle.layers.effects import ContinuousEffect
from mtg_oracle.queries import references
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Player

_FEWEST = 4  # with fewer effects there is nothing to gain


def in_any_order(game: Game, queue: list[ContinuousEffect], layer: str) -> bool:
    """Whether a layer does nothing but add to sizes, and nobody is asking for its steps."""
    if layer not in ("modifying", "all") or len(queue) < _FEWEST or game.cache.layer_steps is not None:
        return False
    return all(dependency.only_adds(effect, layer) for effect in queue)


def apply_together(queue: list[ContinuousEffect]) -> None:
    """Apply the anthems of such a layer, and take them from its queue."""
    alike: dict[tuple[v.Filter, Player], list[ContinuousEffect]] = {}
    others = []
    for effect in queue:
        whole = effect.affected is None and effect.only is None and effect.spared is None
        unchanged = whole and effect.static and effects.current_text(effect) is effect.static
        if unchanged and (phrase := _creatures_of(effect.static)):
            alike.setdefault((phrase, effect.context.you), []).append(effect)
        else:
            others.append(effect)
    queue[:] = others
    for (phrase, _), anthems in alike.items():
        _apply(phrase, anthems)


def _apply(phrase: v.Filter, anthems: list[ContinuousEffect]) -> None:
    bonuses = [(anthem.context.source, *_bonus(anthem.static)) for anthem in anthems]
    power, toughness = sum(each[1] for each in bonuses), sum(each[2] for each in bonuses)
    affected = {each for each in references.objects(anthems[0].context, phrase) if each.present}
    additions = [(each, power, toughness) for each in affected]
    # A lord's bonus is for the others.
    additions += (
        (source, -own_power, -own_toughness)
        for source, own_power, own_toughness, spares_itself in bonuses
        if spares_itself and source in affected
    )
    for each, more_power, more_toughness in additions:
        now = each.derived
        each.derived = v.changed(now, power=now.power + more_power, toughness=now.toughness + more_toughness)


@lru_cache(maxsize=4096)
def _creatures_of(static: v.Continuous) -> v.Filter | None:
    """Whom an anthem is for, if that depends on nothing but its controller; none for any other ability."""
    what = static.what
    if static.condition is not None or not isinstance(what, v.Filter) or effects.varies(static.changes):
        return None
    if not all(isinstance(change, v.Modify) for change in static.changes):
        return None
    plain = v.Filter(all=what.all, any=what.any, none=what.none, controller=what.controller)
    by_controller = what.controller in (None, "you", "opponents")
    return plain if by_controller and what in (plain, v.changed(plain, but="self")) else None


@lru_cache(maxsize=4096)
def _bonus(static: v.Continuous) -> tuple[int, int, bool]:
    """What it adds to power and to toughness, and whether it leaves its own source out."""
    parts = [change for change in static.changes if isinstance(change, v.Modify)]
    power = sum(each.power for each in parts if isinstance(each.power, int))
    toughness = sum(each.toughness for each in parts if isinstance(each.toughness, int))
    return power, toughness, isinstance(static.what, v.Filter) and static.what.but == "self"
