import json
import random
from collections import Counter

from msgspec.json import Decoder

from mtg_conformance.protocol import Observation
from mtg_conformance.wire import AdapterFault
from mtg_conformance.wire.messages import read_payload, read_reply

BOARD = {
    "turn": 0,
    "result": {"winner": "p1"},
    "players": [{"id": "p1", "life": 20}],
    "objects": [{"id": "c1", "zone": "hand", "counters": {"+1/+1": 2}, "name": "Æther Éft"}],
    "stack": [{"id": "s1", "kind": "spell", "targets": ["p1"]}],
}
REPLIES = [{"result": BOARD}, {"refused": "no"}, {"unsupported": "x", "missing": "y"}, {"aborted": True}]
PIECES = [
    *(b"null", b"true", b"[]", b"{}", b'""', b"1e999", b"9" * 5000, b"-", b"NaN", b",", b":", b'"id":'),
    *(b"\\ud800", b"\\u0000", b"\xff", b"\x00", b"\x1b[2J", b"\xef\xbb\xbf", b"[" * 5000, b'{"a":' * 5000),
]


def mutated(chance):
    line = bytearray(json.dumps({"id": 7, **chance.choice(REPLIES)}, ensure_ascii=False).encode())
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(line) + 1)
        piece = chance.choice([b"", chance.randbytes(1), chance.choice(PIECES)])
        line[start : start + chance.choice([0, 1, 2, 4, 30])] = piece
    return line


def test_any_line_is_a_reply_or_a_short_printable_fault():
    chance, outcomes, observation = random.Random(4), Counter(), Decoder(Observation)
    for _ in range(20_000):
        try:
            reply = read_reply(mutated(chance), 7)
            if reply.kind == "result":
                read_payload(reply, observation)
            outcomes[reply.kind] += 1
        except AdapterFault as fault:
            assert len(str(fault).encode()) < 1500
            assert "\x1b" not in str(fault)
            outcomes["fault"] += 1
    assert set(outcomes) == {"result", "refused", "unsupported", "aborted", "fault"}
