import io
import json
import sys
from contextlib import closing
from pathlib import Path

import pytest

from mtg_conformance.errors import CannotStart
from mtg_conformance.protocol import Abort, Refused, Unsupported
from mtg_conformance.wire import AdapterFault, WireAdapter
from mtg_conformance.wire.server import Server
from support.noisy_adapter import BOARD, QUESTION, NoisyAdapter

SERVE = [sys.executable, "-m", "mtg_conformance", "serve", "--engine"]


@pytest.fixture
def log():
    return bytearray()


@pytest.fixture
def served(monkeypatch, log):
    monkeypatch.chdir(Path(__file__).parents[1] / "support")
    with closing(WireAdapter([*SERVE, "noisy_adapter:NoisyAdapter"], 30, on_log=log.extend)) as adapter:
        yield adapter


def test_what_an_engine_prints_goes_to_the_log_and_not_the_wire(served, log):
    assert served.place({}) == BOARD
    served.close()
    assert log.decode().splitlines() == [
        "starting",
        "from print",
        "from native code",
        "from a child",
        "closed",
    ]


def test_questions_refusals_and_lacks_cross_the_wire(served):
    asked = []
    assert (
        served.act({"kind": "ask"}, lambda question: asked.append(question) or 7)["players"][0]["life"] == 7
    )
    assert asked == [QUESTION]
    assert served.act({"kind": "refuse"}, None) == Refused("not now")
    with pytest.raises(Unsupported) as caught:
        served.act({"kind": "lack"}, None)
    assert (caught.value.reason, caught.value.missing) == ("no such card", "Hum")


def test_an_abort_reaches_the_runner_and_the_process_serves_on(served, log):
    def abort(question):
        raise Abort

    with pytest.raises(Abort):
        served.act({"kind": "ask"}, abort)
    assert served.place({}) == BOARD
    assert log.count(b"starting") == 1


def test_an_engines_exception_is_a_fault_with_its_traceback(served):
    with pytest.raises(AdapterFault, match=r"(?s)ZeroDivisionError: in the engine.*noisy_adapter\.py"):
        served.act({"kind": "break"}, None)


def test_an_engine_that_cannot_be_loaded_says_why():
    with pytest.raises(CannotStart, match="No engine is named 'nothing'"):
        WireAdapter([*SERVE, "nothing"], 30)


def test_bad_requests_get_a_reply_and_do_not_end_the_server():
    requests = (
        b'junk\n\n[]\n{"id": 1, "call": "act"}\n{"id": 2, "call": "dance"}\n{"id": 3, "call": "close"}\n'
    )
    Server(NoisyAdapter(), io.BytesIO(requests), replies := io.BytesIO()).serve()
    kinds = [(reply.pop("id"), *reply) for reply in map(json.loads, replies.getvalue().splitlines())]
    assert kinds == [(None, "error"), (None, "error"), (1, "error"), (2, "unsupported"), (3, "result")]


def lines_served(adapter, requests):
    sent = "".join(json.dumps(request) + "\n" for request in requests).encode()
    Server(adapter, io.BytesIO(sent), replies := io.BytesIO()).serve()
    return replies.getvalue().splitlines()


def test_an_adapter_that_changes_its_objects_in_place_is_served_as_it_is_now():
    class InPlace(NoisyAdapter):
        def place(self, position):
            board["objects"][0].update(position)
            return board

    board = {"players": [], "objects": [{"id": "c1"}]}
    lines = lines_served(InPlace(), [{"call": "place", "position": {"zone": zone}} for zone in "ab"])
    assert [json.loads(line)["result"]["objects"][0]["zone"] for line in lines] == ["a", "b"]
