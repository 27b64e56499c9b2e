"""The working adapters that `new-adapter` writes out."""

import os
import shlex
from dataclasses import dataclass
from pathlib import Path

from mtg_conformance.errors import InvalidInput, Problem

_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Starter:
    program: str
    files: tuple[str, ...]  # the adapter first, then its toy engine

    def command(self, folder: Path) -> str:
        script = (folder / self.files[0]).as_posix()
        return shlex.join([self.program, f"./{script}" if script.startswith("-") else script])


STARTERS = {
    "python": Starter("python" if os.name == "nt" else "python3", ("adapter.py", "toy_engine.py")),
    "node": Starter("node", ("adapter.js", "toy_engine.js", "package.json")),
}


def write_starter(language: str, folder: Path) -> list[Path]:
    """Write the files and return their paths. If any of them exists, none is written."""
    starter = STARTERS[language]
    texts = {name: (_HERE / f"{language}-adapter" / name).read_text("utf-8") for name in starter.files}
    readme = (_HERE / "README.md").read_text("utf-8")
    texts["README.md"] = readme.format(*starter.files, command=starter.command(Path()))
    paths = [folder / name for name in texts]
    if taken := [path for path in paths if path.exists() or path.is_symlink()]:
        raise InvalidInput(Problem("this file exists already; name a new folder", path) for path in taken)
    folder.mkdir(parents=True, exist_ok=True)
    for path in paths:
        path.write_text(texts[path.name], "utf-8")
    return paths
