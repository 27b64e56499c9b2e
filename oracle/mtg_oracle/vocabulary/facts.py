"""Amounts and conditions about mana, commanders and the game as a whole."""

from __future__ import annotations

from mtg_oracle.vocabulary.node import AmountTerm, ConditionTerm, RefTerm
from mtg_oracle.vocabulary.nouns import Amount, On, Ref


class Raised(AmountTerm, frozen=True):
    """A number to a power."""

    base: int  # the number
    exponent: Amount  # the power


class CouldProduce(ConditionTerm, frozen=True):
    """An ability of a permanent would make mana of a type if it resolved now (106.7)."""

    mana: str  # a letter from WUBRGC
    of: Ref = "candidate"  # at least one of these permanents


class InIdentity(ConditionTerm, frozen=True):
    """A colour is in the colour identity of your commanders (903.4). With no commander, none is."""

    color: str  # the colour


class CommandCasts(AmountTerm, frozen=True):
    """How often commanders have been cast from the command zone (903.8)."""

    of: Ref  # the commanders


class TallyOfGame(AmountTerm, frozen=True):
    """How often something has happened this game. Nothing has before the position."""

    on: On  # the event


class TurnsBegun(AmountTerm, frozen=True):
    """How many turns you have begun this game. Only a position at the game's first turn can tell."""


class PaidToCast(RefTerm, frozen=True):
    """The objects that were given up to cast this spell, for its triggered abilities."""
