"""What `--substitute` makes of the cases of a run."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import Case
from mtg_conformance.cases.features import OF_INVENTED_CARDS
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.protocol import Description
from mtg_conformance.reports import Outcome

if TYPE_CHECKING:
    from mtg_conformance.substituting import Substitute


@dataclass(frozen=True)
class Substitution:
    cards: CardSource
    have: Sequence[str] | None = None  # the engine's cards, if not those of its description


class Recaster:
    """Raises InvalidInput if nothing says which cards the engine has."""

    def __init__(self, substitution: Substitution, description: Description) -> None:
        from mtg_conformance.substituting import Substituter  # other runs need not load the oracle

        if not (have := substitution.have or description.get("cards")):
            message = f"{description['name']} does not list its `cards`, so substitutes need --have FILE"
            raise InvalidInput(Problem(message))
        self._features = description["features"]
        self._keeps_to_the_list = substitution.have is not None
        self._substituter = Substituter(have, substitution.cards, self._features)
        self.substitutes: dict[str, Substitute | None] = {}  # by id, for each case so far

    def recast(self, case: Case) -> Case:
        """The case to play: its substitute if it needs one and has one."""
        if case.id not in self.substitutes:
            playable = not self._lacking_features(case) - OF_INVENTED_CARDS
            self.substitutes[case.id] = self._substituter.substitute(case) if playable else None
        substitute = self.substitutes[case.id]
        return substitute.case if substitute else case

    def unplayable(self, case: Case, edition: str) -> Outcome | None:
        """The verdict on a case with a card that is not in the user's list. The engine is not asked."""
        lacking = sorted(case.card_names.intersection(self._substituter.lacking(case)))
        if not (lacking and self._keeps_to_the_list):
            return None
        features = tuple(sorted(self._lacking_features(case)))
        cause = f"the features {', '.join(features)}" if features else "no substitutes were found"
        return Outcome(
            case.id,
            edition,
            "unsupported",
            f"the engine lacks {', '.join(lacking)}, and {cause}",
            missing=lacking[0],
            lacks=(*features, *lacking),
            lacks_cards=tuple(lacking),
            lacks_features=features,
        )

    def marked(self, outcome: Outcome) -> Outcome:
        substitute = self.substitutes.get(outcome.id)
        return replace(outcome, substitutes=substitute.names) if substitute else outcome

    def _lacking_features(self, case: Case) -> frozenset[str]:
        return case.features.difference(self._features)
