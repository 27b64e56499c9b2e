"""An observation is held to the game, whether or not one came before it."""

import pytest

from mtg_conformance.playing.replies import checked_observation
from mtg_conformance.playing.transcript import Halt

BEAR = {"id": "c1", "zone": "battlefield", "owner": "p1", "power": 2}
LAND = {"id": "c2", "zone": "hand"}


def checked(*objects, before=None):
    return checked_observation({"players": [{"id": "p1"}], "objects": list(objects)}, ["p1"], before)


@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize(
    ("second", "words"),
    [
        (BEAR, "used twice"),
        (LAND | {"zone": "moon"}, "no zone"),
        (LAND | {"owner": "p9"}, "no player's id"),
        (LAND | {"power": "2"}, "$.objects[1].power"),
    ],
)
def test_a_malformed_object_is_named(first, second, words):
    with pytest.raises(Halt) as caught:
        checked(BEAR, second, before=None if first else checked(BEAR, LAND))
    assert words in caught.value.finding.message
