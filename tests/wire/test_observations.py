"""The short cut for observations reads just what the long way does."""

import json
import tracemalloc

import pytest

from mtg_conformance.playing.replies import checked_observation
from mtg_conformance.playing.transcript import Halt
from mtg_conformance.wire.observations import ObservationReader

BEAR = {"id": "c1", "zone": "battlefield", "owner": "p1", "power": 2}
LAND = {"id": "c2", "zone": "hand", "name": 'a "objects": [] b'}


def board(*objects, **more):
    return {**more, "players": [{"id": "p1"}], "objects": list(objects)}


def line(result, **more):
    return json.dumps({"id": 7, **more, "result": result}).encode()


@pytest.fixture
def reader():
    reader = ObservationReader()
    assert reader.read(line(board(BEAR, LAND)), 7) == board(BEAR, LAND)
    return reader


def test_what_has_not_changed_is_shared_and_what_was_read_stays_as_it_was(reader):
    boards = [board(BEAR, LAND, turn=1), board(BEAR, LAND, turn=2), board(LAND, BEAR | {"power": 5}), board()]
    first, second, third, _ = read = [reader.read(line(each), 7) for each in boards]
    assert read == boards
    assert second["objects"] is first["objects"]
    assert third["objects"][0] is first["objects"][1]


def test_null_for_the_other_kinds_and_unknown_keys_are_taken(reader):
    sent = line(board(BEAR | {"art": [1]}, weather=[2]), refused=None, aborted=False, took=[3])
    assert reader.read(sent, 7) == board(BEAR)


@pytest.mark.parametrize(
    "sent",
    [
        line(board(BEAR), debug=board(BEAR, LAND)),
        line(board(BEAR, before=board(BEAR, LAND))),
        line(board(BEAR, LAND))[:-2] + b', "objects": ' + json.dumps([BEAR]).encode() + b"}}",
    ],
)
def test_the_last_objects_in_another_place_are_not_taken_for_the_present_ones(reader, sent):
    assert reader.read(sent, 7) in (None, board(BEAR))


@pytest.mark.parametrize(
    "sent",
    [
        line(board(BEAR, LAND), id=8),
        line(board(BEAR, LAND), refused=""),
        line(board(BEAR, LAND), aborted=True),
        line(board(BEAR, LAND), missing=3),
        line(board(BEAR, LAND, turn="1")),
        line(board(BEAR, LAND)) + b"}",
        line(board(BEAR | {"power": 2.0}, LAND)),
        line(board(BEAR, {"id": "c2"})),
        line({"objects": [BEAR, LAND]}),
        line({"players": [], "objects": None}),
    ],
)
def test_a_fault_is_not_let_through_and_spoils_nothing(reader, sent):
    assert reader.read(sent, 7) is reader.read(sent, 7) is None
    assert reader.read(line(board(BEAR, LAND)), 7) == board(BEAR, LAND)


@pytest.mark.parametrize(
    ("second", "words"),
    [(BEAR, "used twice"), (LAND | {"zone": "moon"}, "no zone"), (LAND | {"owner": "p9"}, "no player's id")],
)
def test_decoded_objects_are_still_held_to_the_game(reader, second, words):
    before = checked_observation(reader.read(line(board(BEAR, LAND)), 7), ["p1"], None)
    with pytest.raises(Halt) as caught:
        checked_observation(reader.read(line(board(BEAR, second)), 7), ["p1"], before)
    assert words in caught.value.finding.message


def test_only_the_readers_own_list_is_spared_the_check_of_types(reader):
    objects = reader.read(line(board(BEAR, LAND)), 7)["objects"]
    assert type(objects) is list
    assert checked_observation(board() | {"objects": objects}, ["p1"], None)["objects"][0] is objects[0]
    with pytest.raises(Halt):
        checked_observation(board(*objects, {"id": "c3", "zone": "hand", "power": "2"}), ["p1"], None)


def test_ever_new_objects_do_not_fill_the_memory(reader):
    tracemalloc.start()
    try:
        for number in range(2000):
            assert reader.read(line(board({"id": f"{number:10000}", "zone": "hand"})), 7)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()
