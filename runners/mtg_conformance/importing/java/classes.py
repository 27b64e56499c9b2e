"""The classes of a folder of Java files."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import tree_sitter_java
from tree_sitter import Language, Node, Parser

from mtg_conformance.importing.left_out import LeftOut


def text(node: Node | None) -> str:
    return (node.text or b"").decode("utf-8", "replace") if node else ""


def parts(node: Node | None) -> list[Node]:
    """A node's children, without punctuation and comments."""
    return [each for each in node.named_children if not each.is_extra] if node else []


def part(node: Node, field: str) -> Node:
    child = node.child_by_field_name(field)
    if child is None:
        raise LeftOut("Java that is not understood", text(node))
    return child


def annotations(declaration: Node) -> dict[str, Node]:
    """By their simple names."""
    modifiers = [each for child in parts(declaration) if child.type == "modifiers" for each in parts(child)]
    return {text(each.child_by_field_name("name")).rpartition(".")[2]: each for each in modifiers}


@dataclass(frozen=True)
class JavaClass:
    package: str
    node: Node
    path: Path

    @cached_property
    def name(self) -> str:
        return text(self.node.child_by_field_name("name"))

    @cached_property
    def superclass(self) -> str:
        return "".join(map(text, parts(self.node.child_by_field_name("superclass")))).rpartition(".")[2]

    def members(self, kind: str) -> list[Node]:
        return [each for each in parts(self.node.child_by_field_name("body")) if each.type == kind]

    @cached_property
    def methods(self) -> dict[str, list[Node]]:
        found: dict[str, list[Node]] = {}
        for method in self.members("method_declaration"):
            found.setdefault(text(method.child_by_field_name("name")), []).append(method)
        return found

    @cached_property
    def fields(self) -> dict[str, Node | None]:
        """Each one's initialiser."""
        return {
            text(each.child_by_field_name("name")): each.child_by_field_name("value")
            for field in self.members("field_declaration")
            for each in field.children_by_field_name("declarator")
        }

    def annotated(self, annotation: str) -> list[Node]:
        return [each for each in self.members("method_declaration") if annotation in annotations(each)]


class Classes:
    def __init__(self, files: list[Path]) -> None:
        parser = Parser(Language(tree_sitter_java.language()))
        self.all: list[JavaClass] = []
        self._named: dict[str, list[JavaClass]] = {}
        for path in files:
            root = parser.parse(path.read_bytes()).root_node
            package = next(
                (text(parts(it)[-1]) for it in parts(root) if it.type == "package_declaration"), ""
            )
            for node in _declarations(root):
                self.all.append(found := JavaClass(package, node, path))
                self._named.setdefault(found.name, []).append(found)

    def find(self, name: str, seen_from: JavaClass) -> JavaClass | None:
        named = self._named.get(name, [])
        near = [each for each in named if each.package == seen_from.package]
        return near[0] if near else named[0] if len(named) == 1 else None


def _declarations(node: Node) -> Iterator[Node]:
    for child in parts(node):
        if child.type == "class_declaration":
            yield child
        if child.type in ("class_declaration", "class_body", "ERROR"):
            yield from _declarations(child)
