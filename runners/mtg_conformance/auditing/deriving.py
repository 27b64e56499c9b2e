"""From a card to its scenarios.

Each ability is exercised in the plain way, and once in each variation that comes up on the way. It counts as
tested only if some scenario goes otherwise when the ability is taken off the card.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from mtg_conformance.auditing import exercising
from mtg_conformance.auditing.helpers import Helpers
from mtg_conformance.auditing.moves import Stuck
from mtg_conformance.auditing.rehearsal import CARD
from mtg_conformance.auditing.replaying import Replay
from mtg_conformance.auditing.sketch import Sketch, Variation
from mtg_conformance.auditing.statements import Reach
from mtg_conformance.cards import slug
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import keyword_named, names_of, stands_for
from mtg_oracle.cards.layouts import of_card
from mtg_oracle.errors import Illegal, NotSupported

PRINTED = "printed"
_NOT_SHOWN = "no scenario shows it at work"
_MOST_VARIATIONS = 60  # of one ability


@dataclass(frozen=True)
class Part:
    """An ability of a card, or with none its printed facts."""

    name: str  # such as "flying" or "triggered-2"
    face: int
    ability: v.Ability | None = None
    place: int = -1  # among the face's keywords, and then its other abilities


@dataclass
class Scenario:
    part: Part
    variation: Variation
    document: dict[str, Any]
    sketch: Sketch = field(repr=False)
    replay: Replay = field(repr=False)

    @property
    def name(self) -> str:
        return "--".join((self.part.name, *self.variation))

    @property
    def helpers(self) -> list[str]:
        things = self.sketch.setting.things
        return list(dict.fromkeys(each.card.name for each in things if each.key != CARD and not each.token))

    def shows(self, part: Part) -> bool:
        """Whether the game goes otherwise without that ability."""
        script = self.document.get("script", ())
        if part.ability is None:
            return not any(step.get("illegal") for step in script)
        return self.replay.goes_otherwise_with(_without(self.sketch.card, part), len(script) + 1)


@dataclass
class Derived:
    scenarios: list[Scenario] = field(default_factory=list)
    tested: list[Part] = field(default_factory=list)
    untested: dict[Part, str] = field(default_factory=dict)  # with the reason


def parts_of(card: v.Card) -> Iterator[Part]:
    for number, face in enumerate(card.faces):
        prefix = f"{slug(face.name)}-" if len(card.faces) > 1 else ""
        yield Part(prefix + PRINTED, number)
        abilities = (*map(keyword_named, face.keywords), *face.abilities)
        kinds = [_kind(each) for each in abilities]
        seen = Counter[str]()
        for place, (kind, ability) in enumerate(zip(kinds, abilities, strict=True)):
            seen[kind] += 1
            yield Part(prefix + kind + f"-{seen[kind]}" * (kinds.count(kind) > 1), number, ability, place)


def _kind(ability: v.Ability) -> str:
    if isinstance(ability, v.Keyword):
        return slug(ability.name)
    return "static" if isinstance(ability, v.Static) else type(ability).__name__.lower()


class Deriver:
    def __init__(self, helpers: Helpers, reach: Reach) -> None:
        self.helpers, self.reach = helpers, reach

    def derive(self, card: v.Card) -> Derived:
        derived = Derived()
        for part in parts_of(card):
            if self._is_printed_fact(part, derived):
                derived.tested.append(part)
                continue
            scenarios, reason = self.scenarios(card, part)
            known = [each.document for each in derived.scenarios]
            derived.scenarios += (each for each in scenarios if each.document not in known)
            if reason is None:
                derived.tested.append(part)
            else:
                derived.untested[part] = reason
        # Some, such as a choice made on entering, show only through another ability.
        for part in [each for each in derived.untested if each.ability]:
            others = (each for each in derived.scenarios if each.part != part and not each.variation.twist)
            if any(each.shows(part) for each in others):
                derived.tested.append(part)
                del derived.untested[part]
        return derived

    def _is_printed_fact(self, part: Part, derived: Derived) -> bool:
        """A keyword that the engine reports, or that defines a characteristic. What it does is a rule, which
        the library tests."""
        keyword = part.ability
        if not isinstance(keyword, v.Keyword) or keyword.cost or keyword.amount or keyword.name == "flash":
            return False
        printed = (it for it in derived.scenarios if it.part.ability is None and it.part.face == part.face)
        stated = [it for each in printed for it in each.document["expect"].get("objects", {}).values()]
        if [getattr(each, "defining", False) for each in stands_for(keyword)] == [True]:
            return any("colors" in each for each in stated)
        words = names_of(keyword) - {"landwalk", "protection"}
        return bool(words) and any(words.issubset(each.get("has", ())) for each in stated)

    def scenarios(
        self, card: v.Card, part: Part, wanted: Callable[[str], bool] = bool
    ) -> tuple[list[Scenario], str | None]:
        """With the reason, if the part is not tested by them. Of the twists, only the `wanted` are tried."""
        search = _Search(partial(Sketch, card, part.face, part.ability, self.helpers, self.reach), card, part)
        for variation in search.waiting:  # which grows meanwhile
            if variation.twist is None or wanted(variation.twist):
                search.try_out(variation)
        return search.found, search.lack


class _Search:
    """For the scenarios of one part of a card."""

    def __init__(
        self, new_sketch: Callable[[Variation, bool, bool], Sketch], card: v.Card, part: Part
    ) -> None:
        self.found: list[Scenario] = []
        self.lack: str | None = _NOT_SHOWN  # why the part is not tested yet
        self.waiting = [Variation()]
        self._new_sketch, self._part = new_sketch, part
        self._places = _can_be_placed(card, part)

    def try_out(self, variation: Variation) -> None:
        """The card is cast if it can be. A near miss is shorter with the card placed."""
        best = None
        for placing in (True, False) if variation.twist and self._places else (False, True):
            try:
                scenario = self._scenario(variation, placing)
            except (Stuck, NotSupported, Illegal) as stuck:
                if self.lack == _NOT_SHOWN and not (self.found or placing):
                    self.lack = str(stuck)
                continue
            works = bool(variation.twist and self.lack is None) or scenario.shows(self._part)
            best = scenario if works else best or scenario
            self.lack = None if works else self.lack
            if works or variation.twist:
                self._places |= placing
                break
        if best and all(best.document != each.document for each in self.found):
            self.found.append(best)

    def _scenario(self, variation: Variation, placing: bool) -> Scenario:
        replay = self._replay(sketch := self._new_sketch(variation, placing, self.lack is not None))
        if corrections := replay.corrections():
            sketch = self._new_sketch(variation, placing, self.lack is not None)
            sketch.corrections = corrections
            replay = self._replay(sketch)
        return Scenario(self._part, variation, replay.document(), sketch, replay)

    def _replay(self, sketch: Sketch) -> Replay:
        try:
            exercising.exercise_card(sketch)
        except NotSupported as error:
            raise Stuck(str(error)) from None
        finally:
            fresh = [each for each in sketch.offered if each not in self.waiting]
            self.waiting += fresh[: _MOST_VARIATIONS - len(self.waiting)]
        if not sketch.is_as_asked:
            raise Stuck("the variation did not come up")
        return Replay(sketch)


def _can_be_placed(card: v.Card, part: Part) -> bool:
    """Whether nothing about it depends on how it entered."""
    face = of_card(card, part.face)
    chooses = any(
        isinstance(term, v.Enters) and (term.effects or term.copy) for term in card.faces[0].abilities
    )
    return bool(part.ability) and not (
        part.face or chooses or "Saga" in face.types or "linked" in v.walk(part.ability)
    )


def _without(card: v.Card, part: Part) -> v.Card:
    """What goes on the stack stays there, and does nothing."""
    face, ability = card.faces[part.face], part.ability
    place = part.place - len(face.keywords)
    if place < 0:
        face = v.changed(face, keywords=face.keywords[: part.place] + face.keywords[part.place + 1 :])
    else:
        left: tuple[v.Ability, ...] = ()
        if isinstance(ability, v.Spell | v.Activated | v.Triggered):
            left = (
                v.changed(
                    ability, effects=(), modes=tuple(v.changed(each, effects=()) for each in ability.modes)
                ),
            )
        face = v.changed(face, abilities=face.abilities[:place] + left + face.abilities[place + 1 :])
    return v.changed(card, faces=(*card.faces[: part.face], face, *card.faces[part.face + 1 :]))
