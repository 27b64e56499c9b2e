"""The players' answers in a rehearsal, and how a case states them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice
from typing import Any

from mtg_conformance.auditing.moves import Key, Policy, Ref, Stuck
from mtg_oracle import vocabulary as v
from mtg_oracle.state.decisions import Decision
from mtg_oracle.state.objects import Entity, GameObject

Choice = dict[str, Any]
_MOST_TRIES = 200
_CHANCE = ("coin", "die", "random")
_ANY_TYPE = ("Bear", "Elf", "Goblin")


class Answerer:
    """`find` gives what a key names, if it is there; `rank` is lower for what is better chosen."""

    def __init__(
        self,
        find: Callable[[Key], Entity | None],
        key_of: Callable[[Entity], Key],
        rank: Callable[[Entity], int],
        contrary: bool,
    ) -> None:
        self.policy = Policy()
        self.was_free = False  # something was decided that an engine may decide otherwise
        self._find, self._key_of, self._rank, self._contrary = find, key_of, rank, contrary

    def answer(self, decision: Decision) -> tuple[Any, Choice | None]:
        """The answer, and the entry of `choices` that gives it. An engine need not ask for any."""
        kind, refusals = str(decision.kind), list[list[Entity]]()
        answer = next(filter(decision.legal, islice(self._candidates(decision, refusals), _MOST_TRIES)), None)
        if answer is None:
            raise Stuck(f"no legal answer to {kind} was found")
        forced = decision.default is not None and self._goes_unsaid(decision, answer)
        if kind == "bands" or (forced and not refusals):
            return answer, None
        choice: Choice = {kind: self._worded(kind, answer)}
        if refusals:
            choice["refuse"] = [self._worded(kind, each) for each in refusals]
        if kind in _CHANCE:  # an engine that cannot be told these must not be judged
            return answer, choice
        return answer, choice | {"by": Ref(decision.by.id), "optional": True}

    def _goes_unsaid(self, decision: Decision, answer: Any) -> bool:
        if decision.kind == "order":
            return len({each.id for each in answer}) == 1 or any(map(self._rank, answer))
        return decision.kind in ("pick", "keep") and any(map(self._rank, answer))

    def _worded(self, kind: str, answer: Any) -> Any:
        if isinstance(answer, dict):
            return {Ref(self._key_of(each)): share for each, share in answer.items()}
        if not isinstance(answer, list) or kind == "modes":
            return answer
        named = [Ref(self._key_of(each)) for each in answer]
        return named[0] if kind == "keep" else named

    def _candidates(self, decision: Decision, refusals: list[list[Entity]]) -> Iterator[Any]:
        policy, kind = self.policy, str(decision.kind)
        options: Any = list(decision.options or ())
        if kind == "may":
            yield policy.agree
        elif kind in ("number", "die"):
            yield from (policy.number, decision.least)
        elif kind == "name":  # of a card that is there, so that it makes a difference
            game = decision.source.game if decision.source else None
            cards = (
                [each for zone in ("hand", "battlefield", "library") for each in game.zone(zone)]
                if game
                else []
            )
            yield from (each.base.name for each in sorted(cards, key=lambda each: each.owner is decision.by))
        elif kind in ("color", "type", "coin", "option"):
            options = options or [*_ANY_TYPE]
            yield from [policy.word] * bool(policy.word and kind == "type")
            yield from (options[policy.option % len(options)], *options)
        elif kind == "modes":
            yield list(policy.modes) or [options[policy.option % len(options)]]
            yield options[: max(1, decision.least or 0)]
        elif kind == "bands":
            yield []
        elif kind == "order":
            self.was_free |= decision.default is None or len({each.id for each in options}) == 1
            yield options[::-1] if self._contrary and decision.default is None else options
        elif kind == "assign":
            amount = decision.amount or 0
            yield from ({each: amount} for each in options)
            yield {each: 1 if place else amount - len(options) + 1 for place, each in enumerate(options)}
            yield decision.default
        else:
            yield from self._objects(decision, options, refusals)

    def _objects(
        self, decision: Decision, options: Sequence[Entity], refusals: list[list[Entity]]
    ) -> Iterator[list[Entity]]:
        zones = {_zone(each) for each in options}
        liked: list[Entity] = []
        idle = _needless_to_untap(decision, options)
        if decision.kind == "targets" and decision.default and len(options) > len(decision.default):  # type: ignore[arg-type]
            yield list(decision.default)  # type: ignore[call-overload]  # a copy keeps its targets
        for wish in reversed(self.policy.wishes):
            wished = [each for each in map(self._find, wish.keys) if each]
            liked += (each for each in wished if each not in idle)
            about_these = wish.zone in zones and all(_zone(each) == wish.zone for each in wished)
            asked = wish.kind == decision.kind and wish.by in (None, decision.by.id)
            if wish.exact and asked and about_these and len(wished) == len(wish.keys):
                if not decision.legal(wished):
                    refusals += [] if refusals else [wished]
                elif not any(each in idle for each in wished):
                    yield wished
        ranked = sorted(options, key=lambda each: (each in idle, each not in liked, self._rank(each)))
        least = decision.least or 0
        wanted = max(least, 1, sum(each in liked for each in options))
        most = min(len(options), decision.most or 0)
        for size in dict.fromkeys((min(wanted, most), *range(least, most + 1))):
            for some in islice(combinations(ranked, size), _MOST_TRIES // 4):
                yield list(some)
                if size == 2:
                    yield list(some[::-1])
        if decision.default is not None:
            yield list(decision.default)  # type: ignore[call-overload]


def _needless_to_untap(decision: Decision, options: Sequence[Entity]) -> list[Entity]:
    """Untapping these would show nothing, and so an engine may offer only the tapped ones."""
    permanents = [each for each in options if isinstance(each, GameObject) and each.is_permanent]
    card = decision.source.piece.card if decision.source else None
    if decision.kind != "pick" or card is None or not any(each.tapped for each in permanents):
        return []
    untaps = any(isinstance(term, v.Untap) and isinstance(term.what, v.Choose) for term in v.walk(card.faces))
    return [each for each in permanents if untaps and not each.tapped]


def _zone(entity: Entity) -> str:
    return entity.zone if isinstance(entity, GameObject) else "battlefield"
