"""The parts of tests of whether an instruction can be carried out (608.2d)."""

from collections.abc import Callable

from mtg_oracle import vocabulary as v
from mtg_oracle.queries import amounts, references
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import Entity, GameObject


def always(_context: Context, _effect: object) -> bool:
    """For an instruction that nothing can stand in the way of."""
    return True


def enough(context: Context, ref: v.Ref, able: Callable[[Entity], object] = lambda _: True) -> bool:
    """Whether there is as much as a reference calls for that the instruction can be done to."""
    match ref:
        case v.Filter():  # "all" may be none
            found = references.select(context, ref)
            return not found or any(map(able, found))
        case v.Together():
            optional = all(isinstance(part, v.Choose) and part.up_to for part in ref.of)
            return (any if optional else all)(enough(context, part, able) for part in ref.of)
        case v.Choose():
            return all(
                sum(bool(able(each)) for each in references.options(context, ref, chooser))
                >= (1 if ref.up_to or ref.any_number else amounts.natural(context, ref.count, chooser))
                for chooser in references.players(context, ref.by)
            )
        case v.TopOf():
            needed = amounts.natural(context, ref.count)
            if any(len(each.library) < needed for each in references.players(context, ref.of)):
                return False
    return any(map(able, references.follow(context, references.select(context, ref))))


def enough_objects(
    context: Context, ref: v.Ref, able: Callable[[GameObject], object] = lambda _: True
) -> bool:
    return enough(context, ref, lambda each: isinstance(each, GameObject) and able(each))


def enough_permanents(
    context: Context, ref: v.Ref, able: Callable[[GameObject], object] = lambda _: True
) -> bool:
    return enough_objects(context, ref, lambda each: each.is_permanent and able(each))


def is_known(context: Context, ref: v.Ref) -> bool:
    """For what is only looked at, so that last known information will do (608.2h)."""
    asks = any(isinstance(term, v.Choose) for term in v.walk(ref))
    return enough(context, ref) if asks else bool(references.select(context, ref))
