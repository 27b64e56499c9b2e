"""A child process with all that it starts. They end together, and at the latest when this process does."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    OWN_GROUP = subprocess.CREATE_NEW_PROCESS_GROUP
    _KERNEL = ctypes.WinDLL("kernel32")
    _KERNEL.CreateJobObjectW.restype = _KERNEL.OpenProcess.restype = wintypes.HANDLE
    _MAY_SET_QUOTA_AND_TERMINATE = 0x101
    _EXTENDED_LIMITS = 9
    _KILL_ON_CLOSE = 0x2000

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags matter here."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("basic", ctypes.c_size_t * 4),
            ("classes", wintypes.DWORD * 2),
            ("io", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    class ProcessTree:
        """A job object, whose processes Windows ends when its handle is closed."""

        def __init__(self, pid: int) -> None:
            self._job = wintypes.HANDLE(_KERNEL.CreateJobObjectW(None, None))
            limits = _Limits(flags=_KILL_ON_CLOSE)
            size = ctypes.sizeof(limits)
            _KERNEL.SetInformationJobObject(self._job, _EXTENDED_LIMITS, ctypes.byref(limits), size)
            process = wintypes.HANDLE(_KERNEL.OpenProcess(_MAY_SET_QUOTA_AND_TERMINATE, False, pid))
            _KERNEL.AssignProcessToJobObject(self._job, process)
            _KERNEL.CloseHandle(process)

        def note_descendants(self) -> None:
            """A job loses none."""

        def kill(self) -> None:
            _KERNEL.CloseHandle(self._job)

else:
    OWN_GROUP = 0  # Popen's `creationflags`; here `process_group` does that
    _GUARD = "trap '' HUP INT TERM; read line; kill -s KILL -- -$0"

    class ProcessTree:
        """The process group that `pid` leads. A guard kills it when the pipe from this process closes."""

        def __init__(self, pid: int) -> None:
            self._pid = pid
            self._descendants: set[int] = set()
            self._guard = subprocess.Popen(
                ["/bin/sh", "-c", _GUARD, str(pid)],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                process_group=0,
            )

        def note_descendants(self) -> None:
            """Some may have left the group, and they cannot be found once their parent has exited."""
            self._descendants.update(_descendants(self._pid))

        def kill(self) -> None:
            for pid in (-self._pid, *self._descendants):
                with suppress(ProcessLookupError, PermissionError):
                    os.kill(pid, signal.SIGKILL)
            with self._guard:
                self._guard.kill()

    def _descendants(pid: int) -> list[int]:
        """The processes below one, on systems that list them in /proc."""
        found = []
        with suppress(OSError):
            for listing in Path(f"/proc/{pid}/task").glob("*/children"):
                for child in map(int, listing.read_text().split()):
                    found += [child, *_descendants(child)]
        return found
