"""Running a test method: its constants, variables, loops and helpers. What remains is a list of calls."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from tree_sitter import Node

from mtg_conformance.importing.java.classes import Classes, JavaClass, part, parts, text
from mtg_conformance.importing.java.values import Call, Term, library_method, operate, unescaped
from mtg_conformance.importing.left_out import LeftOut

_MOST_STATEMENTS = 20_000
_DEEPEST_CALL = 20
_THIS = Term("this")
_GETTER = re.compile(r"(get|is|has|contains)([A-Z]\w*)?|checkDayNight|size|toString|equals")
_HANDLES = ("getId", "getLibrary", "getHand", "getGraveyard")  # what these give does not change
_PRINTERS = re.compile(r"(System\.(out|err)|logger|log|LOGGER)$")
_LITERALS = {"true": True, "false": False, "null_literal": None, "this": _THIS}
_PYTHON_TYPES = {"String": str, "int": int, "Integer": int, "boolean": bool, "Boolean": bool}


@dataclass
class _Frame:
    owner: JavaClass
    variables: dict[str, Any] = field(default_factory=dict)


@dataclass
class _Jump(Exception):
    statement: str  # return, break or continue
    value: Any = None


class Interpreter:
    """One instance of a test class. The `harness` classes are not entered: calls to them are listed."""

    def __init__(self, classes: Classes, tested: JavaClass, harness: Collection[str]) -> None:
        self.calls: list[Call] = []
        self.getters: dict[str, Any] = {}  # what is known of XMage's objects, by path
        self._classes = classes
        self._harness = harness
        self.lineage = self._lineage(tested)
        self._fields: dict[tuple[str, str], Any] = {}
        self._statements = self._depth = 0

    def _lineage(self, start: JavaClass) -> list[JavaClass]:
        lineage = [start]
        while (parent := self._class(lineage[-1].superclass, lineage[-1])) and parent not in lineage:
            lineage.append(parent)
        return lineage

    def _class(self, name: str, seen_from: JavaClass) -> JavaClass | None:
        return None if name in self._harness else self._classes.find(name, seen_from)

    def run(self, owner: JavaClass, method: Node, arguments: list[Any]) -> Any:
        if method.has_error:
            raise LeftOut("Java that is not understood", "a syntax error")
        if self._depth >= _DEEPEST_CALL:
            raise LeftOut("Java that is not understood", "calls nested too deeply")
        frame = _Frame(owner, _bound(method, arguments) or {})
        self._depth += 1
        try:
            self._execute(part(method, "body"), frame)
        except _Jump as jump:
            return jump.value
        finally:
            self._depth -= 1
        return None

    # Statements

    def _execute(self, node: Node, frame: _Frame) -> None:
        self._statements += 1
        if self._statements > _MOST_STATEMENTS:
            raise LeftOut("Java that is not understood", f"more than {_MOST_STATEMENTS:,} statements")
        match node.type:
            case "block" | "constructor_body":
                for statement in parts(node):
                    self._execute(statement, frame)
            case "expression_statement":
                self._value(parts(node)[0], frame, for_effect=True)
            case "local_variable_declaration":
                for each in node.children_by_field_name("declarator"):
                    given = each.child_by_field_name("value")
                    frame.variables[text(part(each, "name"))] = given and self._value(given, frame)
            case "if_statement":
                taken = "consequence" if self._holds(part(node, "condition"), frame) else "alternative"
                if branch := node.child_by_field_name(taken):
                    self._execute(branch, frame)
            case "for_statement" | "while_statement" | "enhanced_for_statement":
                self._loop(node, frame)
            case "return_statement":
                raise _Jump("return", *(self._value(each, frame) for each in parts(node)))
            case "break_statement" | "continue_statement" if not parts(node):
                raise _Jump(node.type.removesuffix("_statement"))
            case "labeled_statement":
                self._execute(parts(node)[-1], frame)
            case "explicit_constructor_invocation" if not parts(part(node, "arguments")):
                pass
            case "try_statement":
                self._try(node, frame)
            case ";":
                pass
            case _:
                self._value(node, frame, for_effect=True)

    def _try(self, node: Node, frame: _Frame) -> None:
        """Only `try { ...; execute(); fail(); } catch ...`, with the words expected of the error."""
        body, *handlers = parts(node)
        statements = [re.sub(r"^Assert\.|\(.*", "", text(each), flags=re.DOTALL) for each in parts(body)]
        start = statements.index("execute") if "execute" in statements else 0
        if statements[start:] not in (["execute"], ["execute", "fail"]) or len(handlers) != 1:
            raise LeftOut("expects an error from XMage's harness")
        for statement in parts(body)[:start]:
            self._execute(statement, frame)
        words = [self._value(each, frame) for each in _compared_with_message(handlers[0])]
        self.calls.append(Call("execute", tuple(words) or ("",)))

    def _loop(self, node: Node, frame: _Frame) -> None:
        if node.type == "enhanced_for_statement":
            items = self._value(part(node, "value"), frame)
            if not isinstance(items, list):
                raise LeftOut("reads XMage's own objects", f"a loop over {text(part(node, 'value'))}")
            for item in items:
                frame.variables[text(part(node, "name"))] = item
                if not self._go_round(node, frame):
                    return
            return
        for each in node.children_by_field_name("init"):
            self._execute(each, frame)
        while self._holds(part(node, "condition"), frame) and self._go_round(node, frame):
            for each in node.children_by_field_name("update"):
                self._execute(each, frame)

    def _go_round(self, loop: Node, frame: _Frame) -> bool:
        try:
            self._execute(part(loop, "body"), frame)
        except _Jump as jump:
            if jump.statement == "return":
                raise
            return jump.statement == "continue"
        return True

    def _holds(self, node: Node, frame: _Frame) -> bool:
        if not isinstance(value := self._value(node, frame), bool):
            raise LeftOut("reads XMage's own objects", text(node))
        return value

    # Expressions

    def _value(self, node: Node, frame: _Frame, for_effect: bool = False) -> Any:
        match node.type:
            case literal if literal in _LITERALS:
                return _LITERALS[literal]
            case "string_literal" | "character_literal":
                return unescaped(text(node))
            case "decimal_integer_literal":
                return int(text(node).rstrip("lL")[:20])
            case "identifier":
                return self._variable(text(node), frame)
            case "class_literal":
                return Term(text(node))
            case "parenthesized_expression" | "cast_expression":
                return self._value(parts(node)[-1], frame)
            case "field_access":
                return self._member(
                    self._value(part(node, "object"), frame), text(part(node, "field")), frame
                )
            case "method_invocation":
                return self._invoke(node, frame, for_effect)
            case "object_creation_expression" if parts(node)[-1].type != "class_body":
                return self._create(text(part(node, "type")), self._arguments(node, frame))
            case "array_creation_expression":
                return self._value(part(node, "value"), frame)
            case "array_initializer":
                return [self._value(each, frame) for each in parts(node)]
            case "array_access":
                array, index = (self._value(each, frame) for each in parts(node))
                if (item := library_method(array, "get", [index])) is not NotImplemented:
                    return item
            case "ternary_expression":
                taken = "consequence" if self._holds(part(node, "condition"), frame) else "alternative"
                return self._value(part(node, taken), frame)
            case "binary_expression" | "unary_expression":
                return self._operation(node, frame)
            case "assignment_expression" | "update_expression":
                return self._assignment(node, frame)
            case "lambda_expression" | "method_reference":
                return Term("a lambda()")
        raise LeftOut("Java that is not understood", node.type.replace("_", " "))

    def _arguments(self, node: Node, frame: _Frame) -> list[Any]:
        return [self._value(each, frame) for each in parts(part(node, "arguments"))]

    @staticmethod
    def _create(kind: str, arguments: list[Any]) -> Any:
        if kind.startswith("ArrayList") and all(isinstance(each, list) for each in arguments):
            return [item for each in arguments for item in each]
        return Term(f"new {kind}()", tuple(arguments))

    def _operation(self, node: Node, frame: _Frame) -> Any:
        sign = text(part(node, "operator"))
        if node.type == "unary_expression":
            operand = self._value(part(node, "operand"), frame)
            if sign == "!":
                return not operand if isinstance(operand, bool) else Term("!", (operand,))
            return operate(sign, 0, operand)
        if sign in ("&&", "||"):
            left = self._holds(part(node, "left"), frame)
            return left if left == (sign == "||") else self._holds(part(node, "right"), frame)
        return operate(sign, self._value(part(node, "left"), frame), self._value(part(node, "right"), frame))

    def _assignment(self, node: Node, frame: _Frame) -> Any:
        target = parts(node)[0]
        if node.type == "update_expression":
            before = self._value(target, frame)
            self._store(target, after := operate("+" if "++" in text(node) else "-", before, 1), frame)
            return after if text(node).startswith(("++", "--")) else before
        value = self._value(part(node, "right"), frame)
        if sign := text(part(node, "operator"))[:-1]:
            value = operate(sign, self._value(target, frame), value)
        self._store(target, value, frame)
        return value

    def _store(self, target: Node, value: Any, frame: _Frame) -> None:
        name = text(target).removeprefix("this.")
        if text(target) in frame.variables:
            frame.variables[name] = value
        elif owner := self._declaring(name, frame.owner):
            self._fields[owner.name, name] = value
        else:
            self.calls.append(Call(f"{name}=", (value,)))

    def _declaring(self, name: str, start: JavaClass) -> JavaClass | None:
        return next((each for each in self._lineage(start) if name in each.fields), None)

    def _variable(self, name: str, frame: _Frame) -> Any:
        return frame.variables[name] if name in frame.variables else self._field(name, frame.owner)

    def _field(self, name: str, start: JavaClass) -> Any:
        if (owner := self._declaring(name, start)) is None:
            return _MARKERS.get(f"TestPlayer.{name}", Term(name))
        if (owner.name, name) not in self._fields:
            self._fields[owner.name, name] = Term(f"{name}()")  # unknown, until it is given a value
            if given := owner.fields[name]:
                self._fields[owner.name, name] = self._value(given, _Frame(owner))
        return self._fields[owner.name, name]

    def _member(self, holder: Any, name: str, frame: _Frame) -> Any:
        if holder == _THIS:
            return self._field(name, frame.owner)
        if isinstance(holder, list) and name == "length":
            return len(holder)
        if not isinstance(holder, Term):
            raise LeftOut("Java that is not understood", name)
        other = self._class(holder.path, frame.owner)
        return self._field(name, other) if other else _MARKERS.get(f"{holder.path}.{name}", holder.then(name))

    def _invoke(self, node: Node, frame: _Frame, for_effect: bool) -> Any:
        name, written = text(part(node, "name")), node.child_by_field_name("object")
        if _PRINTERS.match(text(written)):
            return None
        if text(written) == "super":
            return self._call(self._lineage(frame.owner)[1:], name, self._arguments(node, frame))
        receiver = self._value(written, frame) if written else _THIS
        arguments = self._arguments(node, frame)
        if receiver in (_THIS, Term("Assert"), Term("Assertions"), Term("org.junit.Assert")):
            return self._call([*self.lineage, *self._lineage(frame.owner)], name, arguments)
        if (result := library_method(receiver, name, arguments)) is not NotImplemented:
            return result
        if isinstance(receiver, Term):
            if other := self._class(receiver.path, frame.owner):
                return self._call(self._lineage(other), name, arguments, f"{other.name}.")
            if for_effect:
                self.calls.append(Call(f"{receiver.path}.{name}", (*receiver.arguments, *arguments)))
                return None
            if _GETTER.fullmatch(name):
                return self._got(receiver, name, arguments)
        raise LeftOut("reads XMage's own objects", f"{name}()")

    def _got(self, receiver: Term, name: str, arguments: list[Any]) -> Any:
        if name == "getName" and re.fullmatch("player[A-D]", receiver.path):
            return f"Player{receiver.path[-1]}"
        if receiver.path.startswith("EmptyNames."):
            return ""
        if (path := f"{receiver.path}.{name}()") in self.getters:
            return self.getters[path]
        if name not in _HANDLES and receiver.path.startswith(("player", "currentGame")):
            self.calls.append(Call("reads the game", ()))
        return receiver.then(f"{name}()", *arguments)

    def _call(self, owners: list[JavaClass], name: str, arguments: list[Any], prefix: str = "") -> Any:
        for owner in owners:
            for method in owner.methods.get(name, ()):
                if _bound(method, arguments) is not None:
                    return self.run(owner, method, arguments)
        self.calls.append(Call(prefix + name, tuple(arguments)))
        return Term(f"{name}()", tuple(arguments))


_MARKERS = {
    **{f"TestPlayer.{name}": f"[{name.lower()}]" for name in ("TARGET_SKIP", "CHOICE_SKIP", "MODE_SKIP")},
    **{f"TestPlayer.{name}": f"[{name.lower()}]" for name in ("ATTACK_SKIP", "BLOCK_SKIP", "MANA_CANCEL")},
    "TestPlayer.SKIP_FAILED_COMMAND": "[skip_failed_command]",
    "TestPlayer.CHOICE_NORMAL_COST": "Cast with no alternative cost: ",
    "TestPlayer.NO_TARGET": "NO_TARGET",
}


def _compared_with_message(node: Node) -> Iterator[Node]:
    if node.type == "method_invocation":
        given, receiver = parts(part(node, "arguments")), text(node.child_by_field_name("object"))
        if receiver.endswith(".getMessage()"):
            yield from given
        elif text(part(node, "name")) == "assertEquals" and text(given[-1]).endswith(".getMessage()"):
            yield from given[-2:-1]
    for child in parts(node):
        yield from _compared_with_message(child)


def _bound(method: Node, arguments: list[Any]) -> dict[str, Any] | None:
    """The arguments by their parameters' names; None if this overload does not take them."""
    bound: dict[str, Any] = {}
    rest = list(arguments)
    for parameter in parts(method.child_by_field_name("parameters")):
        if parameter.type == "spread_parameter":
            whole = len(rest) == 1 and isinstance(rest[0], list)
            return bound | {text(parts(parameter)[-1]): rest[0] if whole else rest}
        if not rest:
            return None
        value, wanted = rest.pop(0), _PYTHON_TYPES.get(text(parameter.child_by_field_name("type")))
        if value is not None and (type(value) if isinstance(value, str | int) else None) is not wanted:
            return None
        bound[text(parameter.child_by_field_name("name"))] = value
    return None if rest else bound
