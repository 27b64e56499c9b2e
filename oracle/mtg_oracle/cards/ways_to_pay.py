"""The records in which a keyword says how a spell is cast and paid for, or what special action it allows.

A player chooses one by its keyword's name. The folder `stack` carries them out, and names none.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from mtg_oracle import vocabulary as v
from mtg_oracle.vocabulary.mana import ManaCost

if TYPE_CHECKING:
    from mtg_oracle.state.context import Context
    from mtg_oracle.state.objects import GameObject


@dataclass(frozen=True, kw_only=True, eq=False)
class Priced:
    """In a context, `source` is the spell, or the object that the special action is taken with."""

    # What is paid, if not the keyword's own cost. It is asked for again once modes and targets are known.
    cost: v.Cost | Callable[[v.Keyword, Context], v.Cost] | None = None
    needs_keyword: bool = True  # or `allowed` alone decides, as for a card that an effect has marked

    def price(self, keyword: v.Keyword, context: Context) -> v.Cost:
        return self.cost(keyword, context) if callable(self.cost) else self.cost or keyword.cost or v.Cost()


@dataclass(frozen=True, kw_only=True, eq=False)
class OptionalCost(Priced):
    """What alternative and additional costs have in common (601.2b). `v.Paid(name)` asks if it was chosen."""

    # When it can be chosen.
    zone: v.Zone | None = None  # its owner may cast it from this zone, and in this way from no other
    allowed: Callable[[Context, GameObject], bool] | None = None  # given the card too, still where it was
    as_instant: bool = False
    also_for: tuple[str, ...] = ()  # other keywords that offer the same

    # What the spell is (601.2a).
    face: int | None = None
    face_down: bool = False
    proposed: Callable[[GameObject], None] | None = None  # changes the spell before anything looks at it
    instructions: Callable[[v.Keyword, v.Instructions], v.Instructions] | None = None

    # What follows from it.
    reduction: Callable[[Context], ManaCost] | None = None  # given what was picked to pay, in `paid` (601.2f)
    cast: Callable[[GameObject], None] | None = None  # once it is paid for
    leaves_stack_for: v.Zone | None = None  # the card goes there instead, however it leaves


@dataclass(frozen=True, kw_only=True, eq=False)
class AlternativeCost(OptionalCost):
    """Paid in place of the mana cost. A spell has at most one (118.9)."""

    only_by_effect: bool = False  # when a `v.Cast` names it
    declined: Callable[[GameObject], None] | None = None  # with the card that such an effect did not cast


@dataclass(frozen=True, kw_only=True, eq=False)
class AdditionalCost(OptionalCost):
    """Paid as well, once for each instance of the keyword that is named (118.8)."""

    repeats: bool = False  # any number of times
    required: bool = False  # it applies without being named


@dataclass(frozen=True, kw_only=True, eq=False)
class PaymentAid:
    """Objects pay for one mana each of the total cost (601.2h). They are the spell's `context.helpers`."""

    fits: v.Filter
    by: Literal["tapping", "exiling"]
    colored: bool = False  # also for mana of their own colours, and not only for generic mana


WayToPay = AlternativeCost | AdditionalCost | PaymentAid


@dataclass(frozen=True, kw_only=True, eq=False)
class SpecialAction(Priced):
    """Taken with an object, by its controller (116). A face that was named is `context.chosen_number`."""

    zone: v.Zone
    timing: Literal["priority", "own turn", "sorcery", "when it could be cast"] = "priority"
    allowed: Callable[[Context], bool] | None = None
    turns_face_up: bool = False  # it is taken with a face-down object, by the keywords that it has face up
    take: tuple[v.Effect, ...] | Callable[[v.Keyword, Context], None]  # once it is paid for
