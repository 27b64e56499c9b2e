"""What cards say of how often a commander has been cast (903.8)."""

from typing import get_args

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Mechanic, Wording

_YOURS = v.Filter(either=tuple(v.Filter(("commander",), zone=zone, owner="you") for zone in get_args(v.Zone)))

COMMANDERS = Mechanic(
    name="commander",
    rule={"2026": "903.8"},
    terms=(v.CommandCasts,),
    wordings=(
        Wording(
            "counted",
            '"time you have cast" ("your" | "a") "commander from the command zone this game"',
            lambda _: v.CommandCasts(_YOURS),
        ),
    ),
)
