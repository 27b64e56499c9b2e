"""Every test of a folder, as a case or as the reason why it is none."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml
from tree_sitter import Node

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import case_from_mapping
from mtg_conformance.errors import InvalidInput
from mtg_conformance.importing.harness import scenario_of
from mtg_conformance.importing.java.classes import Classes, JavaClass, text
from mtg_conformance.importing.left_out import LeftOut
from mtg_conformance.importing.scenario import Body
from mtg_conformance.importing.translation import Translation

HEADER = "# Written by mtg-conformance import-xmage, which replaces it when run again.\n"
_CREDIT = "Translated from XMage's test {test}. XMage is the work of its contributors, under the MIT License: https://github.com/magefree/mage"


@dataclass(frozen=True)
class Test:
    owner: JavaClass
    method: Node

    @property
    def name(self) -> str:
        return ".".join(filter(None, (self.owner.package, self.owner.name, self._method_name)))

    @property
    def id(self) -> str:
        return self.name.removeprefix("org.mage.test.")

    @property
    def file(self) -> Path:
        *folders, method = self.id.split(".")
        return Path(*(each.lstrip("_") for each in folders), f"{method}.yaml")  # a run passes over `_40k`

    @property
    def _method_name(self) -> str:
        return text(self.method.child_by_field_name("name"))


@dataclass(frozen=True)
class Outcome:
    """The text of a case file; or else the `reason` why there is none, and its `kind`."""

    text: str = ""
    reason: str = ""
    kind: str = ""


def tests_in(classes: Classes) -> Iterator[Test]:
    for owner in classes.all:
        yield from (Test(owner, method) for method in owner.annotated("Test"))


def imported(test: Test, classes: Classes, cards: CardSource) -> Outcome:
    try:
        return Outcome(HEADER + _as_yaml(_case(test, classes, cards)))
    except LeftOut as error:
        left_out = error
    except InvalidInput as error:
        left_out = LeftOut("the case would be invalid", error.problems[0].message)
    except Exception as error:  # one odd test must not cost the others
        left_out = LeftOut("the importer or the oracle failed", f"{type(error).__name__}: {error}")
    return Outcome(reason=str(left_out), kind=left_out.kind)


def _case(test: Test, classes: Classes, cards: CardSource) -> Body:
    scenario = scenario_of(classes, test.owner, test.method, cards)
    checks = [each for each in scenario.commands if each.kind in ("check", "playable") or not each.holds]
    if not (checks or scenario.unfollowed or any(stop.expectations for stop in scenario.stops)):
        raise LeftOut("it asserts nothing")
    translation = Translation(scenario, cards, test.owner.path.parent)
    body = translation.body()
    case = {
        "id": test.id,
        "title": f"XMage's {'.'.join(test.name.split('.')[-2:])}",
        "why": _CREDIT.format(test=test.name),
        "tags": ["imported", "rehearsed"] if translation.is_rehearsed else ["imported"],
    } | body
    case_from_mapping(case, cards)
    return case


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _as_yaml(case: Body) -> str:
    return yaml.dump(
        case, Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=110, allow_unicode=True
    )
