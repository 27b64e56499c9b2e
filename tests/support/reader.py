"""A reader of the docs, who types their commands into a shell, in a copy of the checkout.

The commands are run as written. Two kinds would take too long, and are narrowed from outside:

- `pytest` gets the options in `pytest_options`, through PYTEST_ADDOPTS.
- `mtg-conformance run` on a real engine plays one case in fifty, unless it names several with `-k`. The
  engine's own tests play all.
"""

import os
import re
import shutil
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import platformdirs

from mtg_conformance.cards import find_corpus
from support.pages import ROOT

ONE_IN_FIFTY = """
mtg-conformance() {
    if [[ "$*" =~ ^run\\ .*--engine\\ (xmage|phase|argentum) && "$*" != *" -k "*" -k "* ]]; then
        set -- "$@" --shard 1/50
    fi
    command mtg-conformance "$@"
}
"""
HOMES = {"xmage": "XMAGE_HOME", "argentum": "ARGENTUM_HOME"}
NOT_COPIED = shutil.ignore_patterns(".*", "__pycache__", "build", "dist", "node_modules", "venv")


def lacking(command):
    """What this command needs and this machine has not."""
    for engine, home in HOMES.items():
        if re.search(rf"(?i)--engine {engine}|{engine}\.json|{home}", command) and not os.environ.get(home):
            return home
    if re.search(r"\bphase\b|CORPUS", command) and find_corpus() is None:
        return "the extra `phase`"
    return None


class Reader:
    def __init__(self, folder):
        self.folder = Path(shutil.copytree(ROOT, folder / "checkout", ignore=NOT_COPIED))
        self.pytest_options = ""
        self._outside = folder
        self._paths = [str(Path(sys.executable).parent), os.environ["PATH"]]
        self._exports = []

    def save(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def type(self, command, keys=""):
        """The exit status, and all that was printed."""
        if command.startswith("pip install"):
            self._enter_environment()
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
        environment |= {
            "PATH": os.pathsep.join(self._paths),
            "PYTEST_ADDOPTS": self.pytest_options,
            "CORPUS": str(find_corpus()),
        }
        script = "\n".join([ONE_IN_FIFTY, *self._exports, command])
        for engine in HOMES:
            if f"~/{engine}" in script:
                environment |= self._home_with(engine)
        if command.startswith("export "):
            self._exports.append(command)
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", script],
            cwd=self.folder,
            env=environment,
            input=keys,
            text=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        return done.returncode, done.stdout

    def _enter_environment(self):
        """One that sees the packages of the tests' own, so that `pip install` leaves that as it is."""
        if not (folder := self._outside / "environment").exists():
            venv.create(folder, symlinks=True, with_pip=True)
            packages, scripts = (
                Path(sysconfig.get_path(name, "venv", {"base": folder})) for name in ("purelib", "scripts")
            )
            lines = (f"import site; site.addsitedir({each!r})\n" for each in site.getsitepackages())
            (packages / "outer.pth").write_text("".join(lines), encoding="utf-8")
            self._paths.insert(0, str(scripts))

    def _home_with(self, engine):
        if not (link := self._outside / engine).exists():
            link.symlink_to(Path(os.environ[HOMES[engine]]).resolve())
        return {
            "HOME": str(self._outside),
            "XDG_CACHE_HOME": str(platformdirs.user_cache_path()),
            "GRADLE_USER_HOME": os.environ.get("GRADLE_USER_HOME", str(Path.home() / ".gradle")),
        }
