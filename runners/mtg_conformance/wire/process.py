"""An adapter's process: lines in and out within a deadline, its log, and its end."""

import os
import select
import signal
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mtg_conformance.wire.faults import AdapterFault, excerpt, log_tail
from mtg_conformance.wire.watching import Watch

MAX_REPLY_BYTES = 8_000_000

_CHUNK = 1 << 16
_LOG_BYTES = 1 << 13
_EXIT_CHECK_MILLISECONDS = 100
# The guard leads the adapter's process group and kills it when the runner goes, however the runner goes.
_GUARD = ["/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"]


class AdapterProcess:
    """Raises OSError if the command cannot be run. All three pipes are served by one thread."""

    def __init__(self, command: list[str], on_log: Callable[[bytes], object] | None = None) -> None:
        pipe, nothing = subprocess.PIPE, subprocess.DEVNULL
        self._guard = subprocess.Popen(_GUARD, stdin=pipe, stdout=nothing, stderr=nothing, process_group=0)
        try:
            self._child = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0, process_group=self._guard.pid
            )
        except BaseException:
            self._guard.communicate()
            raise
        assert self._child.stdin and self._child.stdout and self._child.stderr
        self._pipes = (self._child.stdin, self._child.stdout, self._child.stderr)
        self._input, self._output, self._errors = (pipe.fileno() for pipe in self._pipes)
        os.set_blocking(self._input, False)
        self._poll = select.poll()
        self._poll.register(self._output, select.POLLIN)
        self._poll.register(self._errors, select.POLLIN)
        self._watch = Watch(self._poll)
        self._open = {self._output, self._errors}
        self._on_log = on_log
        self._unsent = memoryview(b"")
        self._received = bytearray()
        self._log = bytearray()
        self._descendants: set[int] = set()

    def exchange(self, line: bytes, timeout: float) -> bytearray:
        """Send a line and return the next line that is not blank. Raises AdapterFault."""
        deadline = time.monotonic() + timeout
        self._unsent = memoryview(line)
        self._write()
        if self._unsent:
            self._poll.register(self._input, select.POLLOUT)
        searched = 0
        while True:
            end = self._received.find(b"\n", searched)
            searched = len(self._received) if end < 0 else end
            if end >= 0 and not self._unsent and end <= MAX_REPLY_BYTES:
                reply = self._received[:end]
                del self._received[: end + 1]
                if reply and not reply.isspace():
                    return reply
                self._received, searched = self._received.lstrip(), 0
            elif len(self._received) > MAX_REPLY_BYTES:
                cause = f"a reply is over the limit of {MAX_REPLY_BYTES:,} bytes: {excerpt(self._received)}"
                raise AdapterFault(cause, "End each reply with a newline")
            elif self._output not in self._open:
                raise self._ended()
            elif time.monotonic() > deadline:
                raise self._silent(timeout)
            elif not self._pump() and self._child.poll() is not None and not self._pump():
                raise self._ended()  # A process that it started holds the pipe open.

    def note_descendants(self) -> None:
        """Remember what it has started, which cannot be found out once it has exited."""
        if self._child.returncode is None:
            self._descendants.update(_descendants(self._child.pid))

    def stop(self, grace: float = 0) -> str:
        """End the process and all that it started, after a time to go by itself. Returns the log's end."""
        try:
            self._wind_down(grace)
        finally:
            # Some may have left the group; one that is also an orphan cannot be found.
            for process in (-self._guard.pid, *self._descendants):
                with suppress(ProcessLookupError, PermissionError):
                    os.kill(process, signal.SIGKILL)
            self._child.kill()
            self._child.wait()
            self._guard.communicate()
            if self._errors in dict(self._poll.poll(0)):
                self._keep_log(os.read(self._errors, _CHUNK))
            for pipe in self._pipes:
                pipe.close()
        return log_tail(self._log)

    def _pump(self) -> bool:
        """Move what can be moved through the pipes, and say whether there was anything."""
        events = self._watch.events() or self._poll.poll(_EXIT_CHECK_MILLISECONDS)
        for descriptor, _ in events:
            if descriptor == self._input:
                self._write()
                if not self._unsent:
                    self._poll.unregister(descriptor)
            elif not (data := os.read(descriptor, _CHUNK)):
                self._poll.unregister(descriptor)
                self._open.remove(descriptor)
            elif descriptor == self._errors:
                self._keep_log(data)
            elif len(self._received) <= MAX_REPLY_BYTES:
                self._received += data
        return bool(events)

    def _write(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._input, self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:  # Why it went shows in its output, its log or its exit status.
            self._unsent = memoryview(b"")

    def _keep_log(self, data: bytes) -> None:
        self._log += data
        del self._log[:-_LOG_BYTES]
        if self._on_log:
            self._on_log(data)

    def _wind_down(self, seconds: float) -> None:
        """Close its input, and read on until it exits or the time is up."""
        self.note_descendants()
        with suppress(KeyError):
            self._poll.unregister(self._input)
        self._pipes[0].close()
        deadline = time.monotonic() + seconds
        while self._open and time.monotonic() < deadline:
            if not self._pump() and self._child.poll() is not None:
                break
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(max(deadline - time.monotonic(), 0))

    def _ended(self) -> AdapterFault:
        self._wind_down(0.5)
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


def _descendants(process: int) -> list[int]:
    """The processes below one, on systems that list them in /proc."""
    found = []
    with suppress(OSError):
        for listing in Path(f"/proc/{process}/task").glob("*/children"):
            for child in map(int, listing.read_text().split()):
                found += [child, *_descendants(child)]
    return found
