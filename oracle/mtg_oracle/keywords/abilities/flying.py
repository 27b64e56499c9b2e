"""Flying: only creatures with flying or reach can block it."""

from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.queries import statics
from mtg_oracle.state.objects import GameObject


def _blockable_by(_: GameObject, blocker: GameObject) -> bool:
    return (
        blocker.has("flying")
        or blocker.has("reach")
        or statics.ruled(blocker.game, "blocks_as_if_flying", blocker)
    )


FLYING = KeywordAbility(
    name="flying",
    rule={"2000": "502.4", "2014": "702.9"},
    granted_to=("permanent",),
    blockable_by=_blockable_by,
)
