"""The mutants that Cosmic Ray's operators make of the oracle's core, and putting one in force."""

import ast
import importlib.machinery
import inspect
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.operators.provider import OperatorProvider

import mtg_oracle

ORACLE = Path(mtg_oracle.__file__).parent
PATTERNS = ("turn/state_based_actions.py", "layers/*.py", "combat/*.py", "turn/priority.py")
TARGETS = [path for pattern in PATTERNS for path in sorted(ORACLE.glob(pattern)) if path.stem != "__init__"]

_PROVIDER = OperatorProvider()
# The two that rename and insert variables need a list of names, and Cosmic Ray leaves them out without one.
_OPERATORS = {name: _PROVIDER[name]() for name in _PROVIDER if not _PROVIDER[name].arguments()}


@dataclass(frozen=True)
class Mutant:
    path: Path
    operator: str
    line: int
    text: str  # the line as mutated
    source: str  # the whole module as mutated
    definition: str  # the top-level function or class that it is in, if any
    statement: range | None  # the lines that have to run for it to matter; none outside a function's body

    @property
    def name(self) -> str:
        """Stays the same when lines move."""
        return f"{'.'.join(filter(None, (module_name(self.path), self.definition)))}: {self.text}"


def module_name(path: Path) -> str:
    return ".".join(path.relative_to(ORACLE).with_suffix("").parts)


def mutants_of(path: Path) -> Iterator[Mutant]:
    """Type annotations are left alone, since they do not run."""
    lines = path.read_text("utf-8").splitlines(keepends=True)
    for top in ast.parse("".join(lines)).body:
        first = min(node.lineno for node in (top, *getattr(top, "decorator_list", ())))
        before, after = "".join(lines[: first - 1]), "".join(lines[top.end_lineno :])
        code = "".join(lines[first - 1 : top.end_lineno])
        nodes, annotations = list(ast_nodes(get_ast(code))), list(_annotations(top))
        for name, operator in _OPERATORS.items():
            starts = [start for node in nodes for start, _ in operator.mutation_positions(node)]
            for occurrence, (row, column) in enumerate(starts):
                line = first + row - 1
                if any(start <= (line, column) < end for start, end in annotations):
                    continue
                mutated = mutate_code(code, operator, occurrence)
                text = " ".join(mutated.splitlines()[row - 1].split())
                if name == "RemoveDecorator":
                    text = f"without {lines[line - 1].strip()}"
                source = before + mutated + after
                yield Mutant(path, name, line, text, source, getattr(top, "name", ""), _statement(top, line))


def _annotations(top: ast.AST) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    for node in ast.walk(top):
        if found := getattr(node, "annotation", None) or getattr(node, "returns", None):
            yield (found.lineno, found.col_offset), (found.end_lineno, found.end_col_offset)


def _statement(top: ast.AST, line: int) -> range | None:
    if not isinstance(top, ast.FunctionDef) or line < top.body[0].lineno:
        return None
    statements = (each for each in ast.walk(top) if isinstance(each, ast.stmt))
    spans = (range(each.lineno, each.end_lineno + 1) for each in statements)
    return min((span for span in spans if line in span), key=len)


def forget_cached_results() -> None:
    for path in TARGETS:
        for value in vars(sys.modules[f"mtg_oracle.{module_name(path)}"]).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


def put_in_force(mutant: Mutant) -> None:
    """For the rest of this process; no file is changed. The adapter has to be imported afterwards."""
    code = compile(mutant.source, str(mutant.path), "exec")
    if mutant.statement:
        module = sys.modules[f"mtg_oracle.{module_name(mutant.path)}"]
        named = (each for each in code.co_consts if getattr(each, "co_name", None) == mutant.definition)
        inspect.unwrap(getattr(module, mutant.definition)).__code__ = next(named)
        forget_cached_results()
        return
    for name in list(sys.modules):
        if name.startswith(("mtg_oracle", "mtg_conformance.adapters.oracle")):
            del sys.modules[name]
    loader = importlib.machinery.SourceFileLoader
    get_code = loader.get_code
    loader.get_code = lambda self, name: code if self.path == str(mutant.path) else get_code(self, name)
