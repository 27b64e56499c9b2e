"""An adapter with no rules, for testing the runner. It does what the first player's name tells it to.

`PUPPET` in the environment, such as `wrong=right`, makes it take one name for another.
"""

import ctypes
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from mtg_conformance.errors import CannotStart
from mtg_conformance.protocol import Unsupported

_STATE = ("id", "zone", "owner", "controller", "token", "tapped", "damage", "counters", "attached_to")


def note(event):
    if log := os.environ.get("PUPPET_LOG"):
        with open(log, "a") as file:
            print(event, file=file)


def hang():
    note("hanging")
    while True:
        try:
            time.sleep(60)
        except Exception:
            continue


def hang_with_a_child():
    child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)"])
    note(f"pids {os.getpid()} {child.pid}")
    hang()


def hang_natively():
    if sys.platform == "win32":
        ctypes.windll.kernel32.Sleep(60_000)
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGALRM, signal.SIGTERM})
    ctypes.CDLL(None).sleep(60)


def fail_with(error):
    raise error


def crash_for_good():
    Path("cannot-start").touch()
    raise RuntimeError("the last crash")


MISDEEDS = {
    "crash": lambda: fail_with(RuntimeError("the engine <broke> \x1b[31m&\x00")),
    "mute": lambda: fail_with(RuntimeError()),
    "quit": lambda: sys.exit(0),
    "exit": lambda: ctypes.CDLL(None).exit(0),
    "die": lambda: os.kill(os.getpid(), 9),
    "hang": hang,
    "parent": hang_with_a_child,
    "native": hang_natively,
    "fatal": crash_for_good,
    "shock": lambda: fail_with(Unsupported("no such card: Shock", "Shock")),
    "fog": lambda: fail_with(Unsupported("no such card: Fog", "Fog")),
}


class Puppet:
    def __init__(self):
        if Path("cannot-start").exists():
            raise CannotStart("The puppet has no strings.")
        note("started")

    def describe(self):
        editions = os.environ.get("PUPPET_EDITIONS", "2019 2026").split()
        return {"name": "puppet", "version": "1.0", "protocol": 1, "editions": editions, "features": []}

    def place(self, position):
        name = position["players"][0]["name"]
        swaps = dict(pair.split("=") for pair in os.environ.get("PUPPET", "").split())
        self.deed = swaps.get(name, name)
        self.board = {
            "turn": 0,
            "step": position["step"],
            "active": position["active"],
            "priority": position["active"],
            "result": "ongoing",
            "stack": [],
            "players": [
                {key: p[key] for key in ("id", "life", "poison", "mana")} for p in position["players"]
            ],
            "objects": [{key: placed[key] for key in _STATE} for placed in position["objects"]],
        }
        return self.board

    def act(self, action, ask):
        MISDEEDS.get(self.deed, lambda: None)()
        if self.deed == "wrong":
            first, second = self.board["players"]
            return self.board | {"players": [first, second | {"life": 17}]}
        return self.board

    def close(self):
        note("closed")
