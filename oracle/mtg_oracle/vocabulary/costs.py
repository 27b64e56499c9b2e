"""Costs (118)."""

from __future__ import annotations

from typing import Literal

from mtg_oracle.vocabulary.node import AmountTerm, Effect, Record, changed
from mtg_oracle.vocabulary.nouns import Amount, Filter, Ref

OPTIONAL_COST = "additional"  # the name of an optional additional cost that has no keyword
SECOND_KICKER = "second kicker"  # of two kicker costs, the second without the first (702.33b)


class Payable(Effect, frozen=True, kw_only=True):
    """What all keyword actions that can be a cost have in common."""

    as_cost: bool = False  # it is paid as one

    def cost(self) -> Cost:
        return Cost(action=changed(self, as_cost=True))


class Counters(Record, frozen=True):
    """Some counters of one kind."""

    counter: str  # their kind, such as "+1/+1"
    amount: Amount = 1  # how many


class UnspentMana(AmountTerm, frozen=True):
    """How much mana of one type is in your pool, for an instruction (106.4)."""

    type: str  # a letter from WUBRGC


class PayCounters(Payable, frozen=True):
    """Remove counters from permanents, or put some on one, as a cost."""

    counter: str  # their kind; "any" if the payer chooses
    amount: Amount  # how many
    on: Ref  # the permanents to choose from
    put: bool = False  # they are put on instead
    spread: bool = False  # each may come from another permanent


class ManaUse(Record, frozen=True):
    """All that some mana may be spent on (106.6). The filters' zones are no matter."""

    spells: Filter | None = None  # casting these
    abilities: Filter | None = None  # activating the abilities of these
    other_costs: bool = False  # any cost that is neither a spell's nor an activated ability's
    words: tuple[str, ...] = ()  # and the costs of these keywords, "face up", "unlock", or any with an "X"


class ManaRider(Record, frozen=True):
    """What comes of spending some mana on a spell, once for each mana (106.6)."""

    spells: Filter  # on these, whose zone is no matter
    effects: tuple[Effect, ...]  # the instructions; the spell is the "subject"


class Cost(Record, frozen=True):
    """Everything to be paid. Objects are "self", a Choose, or all that fit a filter."""

    mana: str = ""  # such as "{1}{G}"; X, hybrid, Phyrexian and snow symbols too
    times: Amount = 1  # how many times over the mana is paid
    tap: bool = False  # the tap symbol
    untap: bool = False  # the untap symbol
    life: Amount = 0  # life to pay
    energy: Amount = 0  # energy counters to pay
    loyalty: Amount | None = None  # loyalty to add, or if negative to remove; makes a loyalty ability
    sacrifice: Ref | None = None  # permanents to sacrifice; only the payer's own count
    discard: Ref | None = None  # cards to discard; only the payer's own count
    exile: Ref | None = None  # objects to exile
    exile_too: Ref | None = None  # further objects to exile
    bounce: Ref | None = None  # permanents to return to their owners' hands
    tap_others: Ref | None = None  # untapped permanents to tap; only the payer's own count
    reveal: Ref | None = None  # cards to reveal
    mill: Amount = 0  # cards to mill
    remove_counters: Counters | None = None  # counters to remove from this object
    put_counters: Counters | None = None  # counters to put on this object
    x_is: Amount | None = None  # X is not chosen, but is this as the cost is announced
    x_paid_with: str = ""  # only mana of these types, in letters from WUBRG, may be spent on X
    action: Effect | None = None  # an action to take, such as a keyword's
    tapping_for: Amount = 0  # so much of the generic mana may be paid by tapping artifacts and creatures


class CastTerms(Record, frozen=True):
    """What goes with leave to cast a spell or play a land."""

    additional: Cost | None = None  # must be paid as well
    less: Amount = 0  # generic mana that it costs less
    any_mana: Literal["color", "type"] | None = None  # mana may be spent as though of any (609.4b)
    as_instant: bool = False  # it may be cast as though it had flash
    effects: tuple[Effect, ...] = ()  # done as it is cast or played; it is the "subject"
