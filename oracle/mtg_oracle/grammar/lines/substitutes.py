"""A sentence that takes the place of the one before, or of a part of it: "If ..., instead ..." (614.15)."""

from collections.abc import Sequence
from itertools import pairwise

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.reading import holds_any, need, substitute, uses


def brings_to_mind(effects: Sequence[v.Effect]) -> bool:
    """Whether they remember something that had no name before them."""
    for before, effect in pairwise((None, *effects)):
        if isinstance(effect, v.Remember) and not effect.part:
            known = getattr(before, "what", None)
            if effect.what != "result" or not (isinstance(known, v.Target) or known == "remembered"):
                return True
        elif isinstance(effect, v.May | v.If) and brings_to_mind((*effect.effects, *effect.otherwise)):
            return True
    return False


def instead(
    holds: v.Condition, effects: list[v.Effect], replaced: list[v.Effect], earlier: list[v.Effect]
) -> list[v.Effect]:
    """The instructions that stand for both sentences."""
    old, new = _kinds(replaced), _kinds(effects)
    need(old and new and not uses(holds, "result", "result_amount"))
    if len(old) > 1 and new == [v.Search] and isinstance(first := replaced[0], v.Search):  # for more cards
        need(isinstance(effects[0], v.Search) and v.changed(effects[0], count=first.count) == first)
        return [v.If(holds, tuple(effects[:1]), (first,)), *replaced[1:]]
    if len(old) > 1 and new == [v.Move] and isinstance(effects[0], v.Move):
        return _one_move(holds, effects, replaced)
    is_earlier = new[0] not in old and new[0] in _kinds(earlier)  # it may be that which is replaced
    need(old == new[: len(old)] or len(old) == 1 and not is_earlier)
    if brings_to_mind(replaced):
        effects = _with_the_same_objects(holds, effects, replaced)
    if isinstance(option := effects[0], v.May) and option.effects and not holds_any(replaced, v.May):
        need(len(effects) == 1 and not option.otherwise)  # declined, it replaces nothing
        effects = [v.changed(option, otherwise=tuple(replaced))]
    return [v.If(holds, tuple(effects), tuple(replaced))]


def _kinds(effects: Sequence[v.Effect]) -> list[type]:
    parts = [each.changes if isinstance(each, v.Apply) else (each,) for each in effects]
    return [type(part) for each in parts for part in each if not isinstance(part, v.Remember)]


def _with_the_same_objects(
    holds: v.Condition, effects: list[v.Effect], replaced: list[v.Effect]
) -> list[v.Effect]:
    """What the replaced sentence would have remembered is not there to be spoken of."""
    first = replaced[0]
    if isinstance(first, v.Apply) and isinstance(first.what, v.Filter) and len(replaced) == 2:
        need(not uses((holds, *effects[1:]), "remembered"))
        return substitute(effects, {"remembered": first.what})  # "those creatures"
    anew = next((n for n, each in enumerate(effects) if isinstance(each, v.Remember)), len(effects))
    need(not uses((holds, *effects[: anew + 1]), "remembered"))
    need(holds_any(effects, v.Search) or not holds_any(replaced, v.Search))
    return effects


def _one_move(holds: v.Condition, effects: list[v.Effect], replaced: list[v.Effect]) -> list[v.Effect]:
    """Of several instructions, the one that moves the same cards, or moves cards to the same place."""
    move = effects[0]
    assert isinstance(move, v.Move)
    alike = [
        place
        for place, each in enumerate(replaced)
        if isinstance(each, v.Move)
        and uses(each, "remembered")
        and (each.what == move.what or each.to == move.to)
    ]
    need(len(alike) == 1 and uses(move, "remembered"))
    start = alike[0]
    end = start + 1 + (start + 1 < len(replaced) and isinstance(replaced[start + 1], v.Remember))
    return [*replaced[:start], v.If(holds, tuple(effects), tuple(replaced[start:end])), *replaced[end:]]
