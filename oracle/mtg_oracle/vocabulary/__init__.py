"""The vocabulary in which cards are written. What it cannot say is unsupported.

A term takes its place by its base class, such as `Effect`. A keyword's file may define terms of its own.
"""

# ruff: noqa: F403
from mtg_oracle.vocabulary import abilities, effects
from mtg_oracle.vocabulary.abilities import *
from mtg_oracle.vocabulary.choices import *
from mtg_oracle.vocabulary.costs import *
from mtg_oracle.vocabulary.effects import *
from mtg_oracle.vocabulary.facts import *
from mtg_oracle.vocabulary.node import *
from mtg_oracle.vocabulary.nouns import *

# Effects and abilities contain each other, and a field's type is looked up in the module that defines it.
vars(effects).update(Face=abilities.Face, Triggered=abilities.Triggered)
