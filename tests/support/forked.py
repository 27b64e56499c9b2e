"""`python -m MODULE` in a process of its own that has the imports done, which are most of a short call."""

import multiprocessing
import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

_TIMEOUT = 120
_IMPORTED = [
    *("pytest", "jsonschema", "junit_xml"),
    *(f"mtg_conformance.{each}" for each in ("cli.run", "running.workers", "wire", "adapters.oracle")),
]


def run_module(module, arguments, folder, environment, fresh):
    if fresh or sys.platform != "linux":
        call = [sys.executable, "-m", module, *arguments]
        return subprocess.run(
            call, cwd=folder, env=environment, timeout=_TIMEOUT, capture_output=True, text=True
        )
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_IMPORTED)
    with tempfile.TemporaryDirectory() as kept:
        streams = [Path(kept, "output"), Path(kept, "errors")]
        process = context.Process(target=_main, args=(module, arguments, folder, environment, streams))
        process.start()
        process.join(_TIMEOUT)
        if process.exitcode is None:
            process.kill()
            raise subprocess.TimeoutExpired(arguments, _TIMEOUT)
        return subprocess.CompletedProcess(arguments, process.exitcode, *map(Path.read_text, streams))


def _main(module, arguments, folder, environment, streams):
    for descriptor, path in enumerate(streams, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND), descriptor)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = [module, *arguments]
    sys.path[:0] = [str(folder), *environment["PYTHONPATH"].split(os.pathsep)]
    runpy.run_module(module, run_name="__main__", alter_sys=True)
