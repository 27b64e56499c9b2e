"""What a program can rely on, a fact to a line. `python tests/support/surface.py` prints it."""

import dataclasses
import inspect
import typing

import click

import mtg_conformance
from mtg_conformance import protocol, pytest_plugin
from mtg_conformance.cli import main


def surface():
    return sorted({*_python(), *_payloads(), *_command_line(), *_pytest_settings()})


def _python():
    for name in mtg_conformance.__all__:
        value = getattr(mtg_conformance, name)
        yield f"name {name}"
        if name not in ("Case", "Transcript"):  # a program is given these, and makes none
            yield from _parameters(name, value.__init__ if inspect.isclass(value) else value)
        if inspect.isclass(value):
            fields = (
                [field.name for field in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
            )
            for member in filter(lambda member: not member.startswith("_"), {*vars(value), *fields}):
                yield f"name {name}.{member}"
                yield from _parameters(f"{name}.{member}", getattr(value, member, None))


def _parameters(name, function):
    if not inspect.isfunction(function):
        return
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.name not in ("self", "args", "kwargs"):
            how = "by name" if parameter.kind is parameter.KEYWORD_ONLY else f"at {place}"
            yield f"parameter {name} {parameter.name} {how}"
            if parameter.default is parameter.empty:
                yield f"required {name} {parameter.name}"


def _payloads():
    for name, value in vars(protocol).items():
        if typing.is_typeddict(value) and not name.startswith("_"):
            yield from (f"key {name} {key}" for key in value.__annotations__)
            yield from (f"required {name} {key}" for key in value.__required_keys__)


def _command_line():
    context = click.Context(main)
    for name in main.list_commands(context):
        for parameter in main.get_command(context, name).params:
            is_option = isinstance(parameter, click.Option)
            for flag in parameter.opts if is_option else ["ARGUMENT"]:
                yield f"flag {name} {flag}" + " VALUE" * (is_option and not parameter.is_flag)
                choices = getattr(parameter.type, "choices", ())
                yield from (f"choice {name} {flag} {choice}" for choice in choices)
                if parameter.required:
                    yield f"required {name} {flag}"


def _pytest_settings():
    class Parser(list):
        def getgroup(self, name):
            return self

        def addoption(self, name, *_, **__):
            self.append(f"pytest {name}")

        addini = addoption

    pytest_plugin.pytest_addoption(parser := Parser())
    return parser


if __name__ == "__main__":
    print(*surface(), sep="\n")
