"""An adapter's process: lines in and out within a deadline, its log, and its end."""

import shutil
import signal
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

from mtg_conformance.processes.tree import OWN_GROUP, ProcessTree
from mtg_conformance.wire.faults import AdapterFault, excerpt, log_tail

MAX_REPLY_BYTES = 8_000_000

_CHUNK = 1 << 16
_LOG_BYTES = 1 << 13
_EXIT_CHECK = 0.1  # seconds
_LAST_WORDS = 0.5  # seconds for a pipe to be read to its end


class AdapterProcess:
    """Raises OSError if the command cannot be run.

    Each pipe has a thread, since Windows cannot wait on a pipe with a time limit.
    """

    def __init__(self, command: list[str], on_log: Callable[[bytes], object] | None = None) -> None:
        program = shutil.which(command[0]) or command[0]  # Windows finds `npx.cmd` only this way
        pipe = subprocess.PIPE
        self._child = subprocess.Popen(
            [program, *command[1:]],
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            bufsize=0,
            process_group=0,
            creationflags=OWN_GROUP,
        )
        self._tree = ProcessTree(self._child.pid)
        self._on_log = on_log
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._changed = threading.Condition()  # guards the next three
        self._unsent = False
        self._received = bytearray()
        self._output_closed = False
        self._log = b""
        _serve(self._write, self._child.stdin)
        self._output_reader = _serve(self._read_output, self._child.stdout)
        self._log_reader = _serve(self._read_log, self._child.stderr)

    def exchange(self, line: bytes, timeout: float) -> bytearray:
        """Send a line and return the next line that is not blank. Raises AdapterFault."""
        deadline = time.monotonic() + timeout
        exited = False
        with self._changed:
            self._unsent = True
            self._requests.put(line)
            while (reply := self._take_line()) is None:
                if self._output_closed or exited or time.monotonic() > deadline:
                    break
                if not self._changed.wait(_EXIT_CHECK) and self._child.poll() is not None:
                    exited = not self._changed.wait(_LAST_WORDS)  # what it started holds the pipe open
        if reply is None:
            raise self._ended() if self._output_closed or exited else self._silent(timeout)
        return reply

    def note_descendants(self) -> None:
        if self._child.returncode is None:
            self._tree.note_descendants()

    def stop(self, grace: float = 0) -> str:
        """End the process and all that it started, after a time to go by itself. Returns the log's end."""
        try:
            self._wind_down(grace)
        finally:
            self._tree.kill()
            self._child.kill()
            self._child.wait()
        self._log_reader.join(_LAST_WORDS)
        return log_tail(self._log)

    def _take_line(self) -> bytearray | None:
        if self._received[:1].isspace():
            self._received = self._received.lstrip()
        end = self._received.find(b"\n", 0, MAX_REPLY_BYTES + 1)
        if end >= 0 and not self._unsent:
            line, self._received = self._received[:end], self._received[end + 1 :]
            return line
        if end < 0 and len(self._received) > MAX_REPLY_BYTES:
            cause = f"a reply is over the limit of {MAX_REPLY_BYTES:,} bytes: {excerpt(self._received)}"
            raise AdapterFault(cause, "End each reply with a newline")
        return None

    def _write(self, pipe: IO[bytes]) -> None:
        while line := self._requests.get():
            with suppress(OSError):  # Why it went shows in its output, its log or its exit status.
                while line:
                    line = line[pipe.write(line) :]
            with self._changed:
                self._unsent = False
                if self._received:
                    self._changed.notify()

    def _read_output(self, pipe: IO[bytes]) -> None:
        while not self._output_closed:
            data = pipe.read(_CHUNK)
            with self._changed:
                self._output_closed = not data
                if len(self._received) <= MAX_REPLY_BYTES:
                    self._received += data if self._received else data.lstrip()
                if not data or b"\n" in data or len(self._received) > MAX_REPLY_BYTES:
                    self._changed.notify()

    def _read_log(self, pipe: IO[bytes]) -> None:
        while data := pipe.read(_CHUNK):
            self._log = (self._log + data)[-_LOG_BYTES:]
            if self._on_log:
                self._on_log(data)

    def _wind_down(self, seconds: float) -> None:
        """Close its input, and read on until it exits or the time is up."""
        self.note_descendants()
        self._requests.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(seconds)
            self._output_reader.join(_EXIT_CHECK)

    def _ended(self) -> AdapterFault:
        self._wind_down(_LAST_WORDS)
        status = self._child.returncode
        if status is None:
            cause = "the adapter closed its standard output"
        elif status < 0:
            cause = f"the adapter was killed by signal {-status} ({signal.strsignal(-status)})"
        else:
            cause = f"the adapter exited with status {status}"
        if self._received.strip():
            return AdapterFault(f"{cause} after writing {excerpt(self._received)}")
        return AdapterFault(f"{cause} before it replied", "" if status else "It must serve until `close`")

    def _silent(self, timeout: float) -> AdapterFault:
        cause = f"timed out: no reply within {timeout:g} s"
        if self._unsent:
            return AdapterFault(f"{cause}, and the adapter is not reading its standard input")
        if self._received.strip():
            cause += f", only the unfinished line {excerpt(self._received)}"
            return AdapterFault(cause, "End each reply with a newline, and flush standard output")
        # A reply that was stuck in a buffer comes out when the adapter sees the end of its input.
        self._wind_down(0.3)
        if self._received.strip():
            mend = (
                "It came once the adapter's input was closed: read one line at a time, and flush standard "
                "output after each reply. If the engine is just slow, raise --timeout"
            )
            return AdapterFault(cause, mend)
        return AdapterFault(cause, "It hangs or does not flush. If it is just slow, raise --timeout")


def _serve(work: Callable[[IO[bytes]], None], pipe: IO[bytes] | None) -> threading.Thread:
    def work_and_close() -> None:
        assert pipe
        with pipe:
            work(pipe)

    thread = threading.Thread(target=work_and_close, daemon=True)
    thread.start()
    return thread
