"""A wire adapter that misbehaves on `act` in the way that its first argument names.

With `at-start` as the second argument, it does so on `describe`.
"""

import json
import os
import signal
import subprocess
import sys
import time

DESCRIPTION = {"name": "misbehaving", "version": "1", "protocol": 1, "editions": ["2026"], "features": []}
BOARD = {"players": [{"id": "p1"}, {"id": "p2"}], "objects": []}


def say(text, end="\n"):
    print(text if isinstance(text, str) else json.dumps(text), end=end, flush=True)


def forever(step):
    while True:
        step()


def start_sleeper(**options):
    sleeper = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)"], **options)
    print(f"pids {os.getpid()} {sleeper.pid}", file=sys.stderr, flush=True)


def crash(number):
    print("\x1b[31mthe last words\x1b[0m", file=sys.stderr)
    sys.exit(3)


def hang(number):
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    start_sleeper()
    time.sleep(60)


def hang_with_a_detached_child(number):
    start_sleeper(start_new_session=True)
    time.sleep(60)


def crash_leaving_a_child(number):
    start_sleeper()
    os._exit(4)


def stay_after_close(number):
    start_sleeper()
    say({"id": number, "result": BOARD})
    time.sleep(60)


def log_much_and_reply(number):
    sys.stderr.write("chatter\n" * 500_000)
    say({"id": number, "result": BOARD})


def stop_reading(number):
    say({"id": number, "result": BOARD})
    time.sleep(60)


def ask_forever(number):
    say({"id": number, "question": {"kind": "may", "by": "p1"}})
    for _ in sys.stdin:
        say({"id": number, "question": {"kind": "may", "by": "p1"}})


def never_flush(number):
    with open(1, "w", closefd=False) as buffered:
        buffered.write(json.dumps({"id": number, "result": BOARD}) + "\n")
        sys.stdin.read()


def close_output(number):
    os.close(1)
    time.sleep(60)


WAYS = {
    "segfault": lambda number: os.kill(os.getpid(), signal.SIGSEGV),
    "garbage": lambda number: say("Loading cards..."),
    "binary": lambda number: os.write(1, b'{"id": %d, "refused": "\xff\xfe"}\n' % number),
    "flood_output": lambda number: forever(lambda: say("spam " * 100)),
    "flood_blank_lines": lambda number: forever(lambda: say("\n" * 1000)),
    "flood_log": lambda number: forever(lambda: sys.stderr.write("chatter\n" * 1000)),
    "endless_line": lambda number: forever(lambda: say("x" * 100_000, end="")),
    "no_newline": lambda number: say({"id": number, "result": BOARD}, end=""),
    "pretty": lambda number: say(json.dumps({"id": number, "result": BOARD}, indent=2)),
    "wrong_number": lambda number: say({"id": number + 1, "result": BOARD}),
    "no_number": lambda number: say({"result": BOARD}),
    "two_kinds": lambda number: say({"id": number, "result": BOARD, "refused": "no"}),
    "missing_field": lambda number: say({"id": number, "result": {"players": []}}),
    "wrong_type": lambda number: say({"id": number, "result": BOARD | {"turn": "first"}}),
    "deep": lambda number: say(f'{{"id": {number}, "result": {"[" * 200_000}'),
    "report_error": lambda number: say({"id": number, "error": "no such zone"}),
    "newer_protocol": lambda number: say({"id": number, "result": {"protocol": 2}}),
    "null_keys": lambda number: say({"id": number, "result": BOARD | {"new": 1}, "refused": None, "x": 1}),
}

if __name__ == "__main__":
    misbehave = WAYS.get(sys.argv[1]) or globals()[sys.argv[1]]
    bad_call = "describe" if "at-start" in sys.argv else "act"
    for line in sys.stdin:
        request = json.loads(line)
        if request["call"] == bad_call:
            misbehave(request["id"])
        else:
            say({"id": request["id"], "result": DESCRIPTION if request["call"] == "describe" else BOARD})
