"""Names, options and amounts that a player chooses, and instructions that are repeated."""

from __future__ import annotations

from mtg_oracle.vocabulary.costs import Cost
from mtg_oracle.vocabulary.node import ConditionTerm, Effect
from mtg_oracle.vocabulary.nouns import Amount, Filter, Ref


class NameCard(Effect, frozen=True):
    """Choose a card name (201.4), which is then the "chosen name"."""

    fits: Filter | None = None  # that of such a card
    who: Ref = "you"  # who chooses


class ChooseOption(Effect, frozen=True):
    """Choose one of the words that a card offers, such as an anchor word (614.12c)."""

    options: tuple[str, ...]  # the words


class Chose(ConditionTerm, frozen=True):
    """An option was chosen, by this ability or as this permanent entered (607.2m)."""

    option: str  # its word


class KeepChoices(Effect, frozen=True):
    """Let this permanent's other abilities know the words that this one has chosen (607.2d)."""


class PayAnyAmount(Effect, frozen=True):
    """You may choose a number and pay a cost that has it: as X, or else as "chosen_number" (107.3f)."""

    cost: Cost  # the cost
    most: Amount | None = None  # the greatest number that may be chosen


class Repeat(Effect, frozen=True):
    """A process that is followed several times over. "This way" is about one round of it."""

    effects: tuple[Effect, ...]  # the process
    times: Amount = 1  # how often, besides what an Again within it asks for


class Again(Effect, frozen=True):
    """The Repeat that this is part of gets one more round."""


class ChooseNumber(Effect, frozen=True):
    """Choose how many, as for "up to two". It is then the "chosen_number"."""

    most: Amount  # from 0 up to this
    who: Ref = "you"  # who chooses
    at_random: bool = False  # chance picks one from 1 on, as a die would


class Redirect(Effect, frozen=True):
    """Change one target of a spell or ability to a given object, if that is legal (115.7b)."""

    what: Ref  # the spell or ability
    to: Ref = "self"  # the new target
