"""Choosing among cases."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from mtg_conformance.cases.citations import cited_in, rule_numbers
from mtg_conformance.terms import EDITIONS

if TYPE_CHECKING:
    from mtg_conformance.cases import Case


@dataclass(frozen=True)
class Selection:
    """A case must meet every kind of condition that is given, and any one value of each kind."""

    texts: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    claims: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()
    edition: str | None = None

    @property
    def mentions(self) -> tuple[str, ...]:
        """With -k, a file that holds none of these texts need not be read."""
        rules = (rule.strip().rstrip(".") for rule in self.rules)
        return (*self.texts, *rules, *self.claims, *self.tags, *self.excluded) if self.texts else ()

    def unmatched(self, cases: Sequence["Case"]) -> Iterator[str]:
        """Each flag whose value fits none of the cases, and so is likely misspelled."""
        alone = {f"-k {text}": Selection(texts=(text,)) for text in self.texts}
        alone |= {
            f"--rule {rule}": Selection(rules=(rule,))
            for rule in self.rules
            if not any(self._cites(case, rule) for case in cases)
        }
        alone |= {f"--claim {claim}": Selection(claims=(claim,)) for claim in self.claims}
        alone |= {f"--tag {tag}": Selection(tags=(tag,)) for tag in self.tags}
        yield from (flag for flag, selection in alone.items() if not any(map(selection.matches, cases)))
        yield from (f"--exclude {id}" for id in self.excluded if all(case.id != id for case in cases))

    def apply(self, cases: Iterable["Case"]) -> list["Case"]:
        return [case for case in cases if self.matches(case)]

    def matches(self, case: "Case") -> bool:
        words = f"{case.id}\n{case.title or ''}".casefold()
        return (
            case.id not in self.excluded
            and (self.edition is None or self.edition in case.editions)
            and (not self.texts or any(text.casefold() in words for text in self.texts))
            and (not self.rules or any(self._cites(case, rule) for rule in self.rules))
            and (not self.claims or any(claim in case.claims for claim in self.claims))
            and (not self.tags or any(tag in case.tags for tag in self.tags))
        )

    def _cites(self, case: "Case", rule: str) -> bool:
        """In the numbers of the edition chosen; with none as written, unless only a later text has it."""
        edition = self.edition or _oldest_with(rule, case.rules_edition)
        return any(
            is_under(cited, rule) for cited in cited_in(edition, case.rules, case.rules_edition).numbers
        )


@cache
def _oldest_with(rule: str, since: str) -> str:
    later = (edition for edition in EDITIONS if edition >= since)
    return next(
        (each for each in later if any(is_under(number, rule) for number in rule_numbers(each))), since
    )


def is_under(cited: str, rule: str) -> bool:
    """704.5a is under 704.5 and under 704; 704.10 is not under 704.1, nor 704.5aa under 704.5a."""
    rule = rule.strip().rstrip(".").lower()
    rest = cited.removeprefix(rule)
    return cited.startswith(rule) and (not rest or (rule[-1:].isdigit() and not rest[0].isdigit()))
