"""The oracle with one fault each, of the kinds that real engines have.

`WRONG_ENGINES` holds one engine for each of 60 known mistakes. Some mistakes can be made in several ways, and
`VARIANTS` holds the other ways. Each is an adapter class whose docstring says what it does wrong and whose
`rules` are those that it breaks. A true oracle can play beside them in the same thread.
"""

import mtg_oracle.play  # noqa: F401  (the way into the oracle, whose modules import each other)
from support.wrong_engines import combat, identity, layers, resolving, state_based_actions, timing
from support.wrong_engines.faults import VARIANTS, WRONG_ENGINES, WrongEngine

__all__ = ["VARIANTS", "WRONG_ENGINES", "WrongEngine"]

del combat, identity, layers, resolving, state_based_actions, timing  # imported for the faults they define
