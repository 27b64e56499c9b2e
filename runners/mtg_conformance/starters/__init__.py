"""The working adapters that `new-adapter` writes out."""

import os
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

from mtg_conformance.errors import InvalidInput, Problem

_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Starter:
    """In a command, `{}` stands for the starter's folder."""

    files: tuple[str, ...]  # the adapter, its toy engine, the wire, and any others
    start: str
    build: str = ""

    def command(self, folder: Path) -> str:
        return shlex.join(_words(self.start, folder))

    def commands_to_try(self, folder: Path) -> list[str]:
        """As they are typed in this system's shell."""
        join = subprocess.list2cmdline if os.name == "nt" else shlex.join
        engine = ["--command", self.command(folder)]
        commands = [
            _words(self.build, folder),
            ["mtg-conformance", "check-adapter", *engine],
            ["mtg-conformance", "run", *engine, "--tag", "position-only"],
        ]
        return [join(each) for each in commands if each]


def _words(command: str, folder: Path) -> list[str]:
    path = folder.as_posix()
    path = f"./{path}" if path.startswith(("-", "@")) else path
    return [
        word.replace("{}/", "" if path == "." else f"{path}/").replace("{}", path) for word in command.split()
    ]


STARTERS = {
    "python": Starter(
        ("adapter.py", "toy_engine.py", "wire.py"),
        ("python" if os.name == "nt" else "python3") + " {}/adapter.py",
    ),
    "node": Starter(("adapter.js", "toy_engine.js", "wire.js", "package.json"), "node {}/adapter.js"),
    "java": Starter(
        ("Adapter.java", "ToyEngine.java", "Wire.java"),
        "java -cp {}/classes Adapter",
        "javac -d {}/classes {}/Adapter.java {}/ToyEngine.java {}/Wire.java",
    ),
    "rust": Starter(
        ("src/main.rs", "src/toy_engine.rs", "src/wire.rs", "Cargo.toml"),
        "cargo run --quiet --manifest-path {}/Cargo.toml",
        "cargo build --manifest-path {}/Cargo.toml",
    ),
    "go": Starter(
        ("adapter.go", "toy_engine.go", "wire.go", "go.mod"), "go run -C {} .", "go build -C {} -o adapter"
    ),
}


def write_starter(language: str, folder: Path) -> list[Path]:
    """Write the files and return their paths. If any of them exists, none is written."""
    starter = STARTERS[language]
    texts = {name: (_HERE / f"{language}-adapter" / name).read_text("utf-8") for name in starter.files}
    readme = (_HERE / "README.md").read_text("utf-8")
    texts["README.md"] = readme.format(*starter.files, commands="\n".join(starter.commands_to_try(Path())))
    paths = [folder / name for name in texts]
    if taken := [path for path in paths if path.exists() or path.is_symlink()]:
        raise InvalidInput(Problem("this file exists already; name a new folder", path) for path in taken)
    for path, text in zip(paths, texts.values(), strict=True):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    return paths
