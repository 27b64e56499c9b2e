"""A Python adapter that prints wherever it can, and whose `act` does what the action's kind says."""

import os
import subprocess
import sys

from mtg_conformance.protocol import Refused, Unsupported

BOARD = {"players": [{"id": "p1", "life": 20}], "objects": []}
QUESTION = {"kind": "number", "by": "p1", "min": 0, "max": 99}


class NoisyAdapter:
    def __init__(self):
        print("starting")

    def describe(self):
        return {"name": "noisy", "version": "1", "protocol": 1, "editions": ["2026"], "features": []}

    def place(self, position):
        print("from print", file=sys.__stdout__, flush=True)
        os.write(1, b"from native code\n")
        subprocess.run(["sh", "-c", "echo from a child; cat"], check=True)
        return BOARD

    def act(self, action, ask):
        if action["kind"] == "refuse":
            return Refused("not now")
        if action["kind"] == "lack":
            raise Unsupported("no such card", "Hum")
        if action["kind"] == "break":
            raise ZeroDivisionError("in the engine")
        return BOARD | {"players": [{"id": "p1", "life": ask(QUESTION)}]}

    def close(self):
        print("closed")
