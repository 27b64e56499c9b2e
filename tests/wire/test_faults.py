import re
import shlex
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from mtg_conformance.errors import CannotStart
from mtg_conformance.protocol import Abort
from mtg_conformance.wire import AdapterFault, WireAdapter
from support import misbehaving_adapter
from support.processes import eventually, is_running
from support.runs import Project

BOARD = misbehaving_adapter.BOARD
ENDED_BY = "exited with status" if sys.platform == "win32" else "killed by signal"
BEGIN = {"kind": "begin"}


def command(*arguments):
    return [sys.executable, "-S", misbehaving_adapter.__file__, *arguments]


def started(way, timeout=30, **options):
    return closing(WireAdapter(command(way), timeout, **options))


def fault_of(adapter, ask=lambda question: True):
    with pytest.raises(AdapterFault) as caught:
        adapter.act(BEGIN, ask)
    return str(caught.value)


def assert_gone(log):
    pids = re.search(r"pids (\d+) (\d+)", log).groups()
    eventually(lambda: not any(map(is_running, pids)))


@pytest.mark.parametrize(
    ("way", "cause"),
    [
        ("crash", "exited with status 3"),
        ("segfault", f"{ENDED_BY} {signal.SIGSEGV.value}"),
        ("close_output", "closed its standard output"),
        ("garbage", "not a JSON object: `Loading cards...`. Standard output is for replies alone"),
        ("binary", "not UTF-8"),
        ("flood_output", "not a JSON object: `spam spam"),
        ("endless_line", "over the limit of 8,000,000 bytes"),
        ("pretty", "spread over several lines"),
        ("wrong_number", "the wrong request number"),
        ("no_number", "no request number"),
        ("two_kinds", "says result and refused"),
        ("missing_field", "missing required field `objects`"),
        ("wrong_type", "Expected `int`, got `str` - at `$.turn`"),
        ("deep", "malformed"),
        ("report_error", "reported an error: no such zone"),
        ("ask_forever", "10,000 questions"),
    ],
)
def test_a_fault_is_named_and_the_next_game_gets_a_new_process(way, cause):
    with started(way) as adapter:
        message = fault_of(adapter)
        assert cause in message
        assert len(message) < 1000
        assert adapter.place({}) == BOARD


@pytest.mark.parametrize(
    ("way", "cause"),
    [
        ("hang", "raise --timeout"),
        ("flood_log", "chatter"),
        ("flood_blank_lines", "raise --timeout"),
        ("no_newline", "End each reply with a newline"),
        ("never_flush", "flush standard output after each reply"),
    ],
)
def test_silence_ends_at_the_time_limit(way, cause):
    with started(way, timeout=0.5) as adapter:
        message = fault_of(adapter)
    assert "no reply within 0.5 s" in message
    assert cause in message
    assert len(message) < 1000


@pytest.mark.parametrize("way", ["crash", "flood_log", "garbage"])
def test_a_run_goes_on_after_each_fault(tmp_path, way):
    project = Project(tmp_path)
    for name in "ab":
        players = "players: {alice: {library: []}, bob: {library: []}}"
        project.write(f"cases/{name}.yaml", f"{players}\nexpect: {{result: ongoing}}")
    run = project.call("run", "cases", "--command", shlex.join(command(way)), "--timeout", 1, "--json", "r")
    assert (run.returncode, project.verdicts("r")) == (1, {"a": "error", "b": "error"})
    with started(way, timeout=1) as adapter:
        cause = fault_of(adapter)[:25]
    assert all(cause in each["message"] for each in project.report("r")["results"])


def test_a_fault_carries_the_end_of_the_log_without_escape_codes():
    with started("crash") as adapter:
        assert fault_of(adapter).endswith("The end of its log:\n  the last words")


def test_a_long_log_does_not_block_a_reply():
    with started("log_much_and_reply") as adapter:
        assert adapter.act(BEGIN, None) == BOARD


def test_null_and_unknown_keys_in_a_reply_are_ignored():
    with started("null_keys") as adapter:
        assert adapter.act(BEGIN, None) == BOARD


def test_an_adapter_that_stops_reading_does_not_block_the_runner():
    with started("stop_reading", timeout=1) as adapter:
        adapter.act(BEGIN, None)
        with pytest.raises(AdapterFault, match="not reading its standard input"):
            adapter.place({"objects": ["more than a pipe holds"] * 100_000})


def test_asking_on_after_abort_is_a_fault():
    def abort(question):
        raise Abort

    with started("ask_forever") as adapter:
        assert "did not heed `abort`" in fault_of(adapter, abort)


@pytest.mark.parametrize("way", ["hang", "crash_leaving_a_child"])
def test_a_fault_ends_the_adapters_children_too(way):
    with started(way, timeout=1) as adapter:
        assert_gone(fault_of(adapter))


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_a_child_that_left_the_process_group_is_ended_too():
    with started("hang_with_a_detached_child", timeout=1) as adapter:
        assert_gone(fault_of(adapter))


def test_closing_ends_an_adapter_that_ignores_it():
    log = bytearray()
    with started("stay_after_close", timeout=1, on_log=log.extend) as adapter:
        adapter.act(BEGIN, None)
    assert_gone(log.decode())


def test_the_adapter_does_not_outlive_a_runner_that_is_killed():
    program = (
        "import os, sys; from mtg_conformance.wire import WireAdapter;"
        "WireAdapter(sys.argv[1:], 60, on_log=lambda data: os.write(1, data)).act({}, None)"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program, *command("hang")], stdout=subprocess.PIPE
    ) as runner:
        log = runner.stdout.readline().decode()
        runner.kill()
    assert_gone(log)


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        (["no-such-adapter-program"], "cannot start `no-such-adapter-program`: .*file"),
        (command("crash", "at-start"), "the last words"),
        (command("garbage", "at-start"), "write logs to standard error"),
        (command("newer_protocol", "at-start"), "speaks protocol 2 and this runner speaks 1"),
        (command("missing_field", "at-start"), "missing required field"),
    ],
)
def test_an_adapter_that_cannot_shake_hands_cannot_start(program, cause):
    with pytest.raises(CannotStart, match=f"(?i){cause}"):
        WireAdapter(program, 30)
