"""What cards say of Adventures. How one is cast and resolves belongs to its layout (715)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Mechanic, Wording

_ADVENTURERS = v.Filter(("adventurer",))


ADVENTURES = Mechanic(
    name="adventure",
    rule={"2026": "715.2a"},
    wordings=(Wording("object_state", '"have a adventure"', lambda _: _ADVENTURERS),),
    qualities={"adventurer": lambda member: member.now.has_adventure},
)
