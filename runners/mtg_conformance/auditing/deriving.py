"""From a card to its scenarios.

Each ability is exercised in the plain way, and once in each variation that comes up on the way. It counts as
tested only if some scenario goes otherwise when the ability is taken off the card.
"""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any

from mtg_conformance.auditing import exercising, writing
from mtg_conformance.auditing.helpers import Helpers
from mtg_conformance.auditing.moves import PLAYERS, Check, Setting, Stuck
from mtg_conformance.auditing.rehearsal import CARD, Body, Rehearsal
from mtg_conformance.auditing.sketch import Sketch, Variation
from mtg_conformance.auditing.statements import Reach
from mtg_conformance.cards import slug
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import keyword_named, names_of, stands_for
from mtg_oracle.cards.layouts import of_card
from mtg_oracle.errors import NotSupported
from mtg_oracle.queries import amounts
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import GameObject

PRINTED = "printed"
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
    script: list[Body] = field(repr=False)  # as it was rehearsed

    @property
    def name(self) -> str:
        return "--".join((self.part.name, *self.variation))

    @property
    def helpers(self) -> list[str]:
        things = self.sketch.setting.things
        return list(dict.fromkeys(each.card.name for each in things if each.key != CARD and not each.token))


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
            if any(self._shows(replace(each, part=part)) for each in others):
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
        self, card: v.Card, part: Part, only: str | None = None
    ) -> tuple[list[Scenario], str | None]:
        """With the reason, if the part is not tested by them. `only` is the one twist that is wanted."""
        found: list[Scenario] = []
        reason: str | None = "no scenario shows it at work"
        waiting, asked = deque([Variation()]), {Variation()}
        placed = False  # whether the plain scenario had to place the card
        while waiting:
            variation = waiting.popleft()
            if variation.twist is None:
                order = (False, True)
            else:
                order = (True, False) if placed or _can_be_placed(card, part) else (False, True)
            best = None
            for placing in order:
                sketch = Sketch(card, self.helpers, self.reach, variation, placing=placing)
                sketch.face, sketch.thorough = part.face, reason is not None
                try:
                    scenario = self._scenario(sketch, part)
                except Stuck as stuck:
                    reason = str(stuck) if reason and not (found or placing or best) else reason
                    continue
                finally:
                    fresh = [
                        each for each in sketch.offered if each not in asked and only in (None, each.twist)
                    ]
                    waiting += fresh[: max(0, _MOST_VARIATIONS - len(asked))]
                    asked.update(fresh)
                works = variation.twist is not None and reason is None or self._shows(scenario)
                best = scenario if works or best is None else best
                reason = None if works else reason
                if works or variation.twist:
                    placed |= placing and variation.twist is None
                    break
            if best and all(best.document != each.document for each in found):
                found.append(best)
        return found, reason

    def _scenario(self, sketch: Sketch, part: Part) -> Scenario:
        placing = sketch.placing
        _compose(sketch, part)
        readings: dict[v.Amount, int] = {}
        rehearsal = self._rehearse(sketch, sketch.setting, readings=readings)
        if wrong := {
            it: wanted - readings[it] for it, wanted in sketch.gauges if readings.get(it, wanted) != wanted
        }:
            # What came later has changed a number that a condition looks at.
            fresh = Sketch(sketch.card, self.helpers, self.reach, sketch.variation, placing=placing)
            fresh.face, fresh.thorough, fresh.corrections = part.face, sketch.thorough, wrong
            _compose(sketch := fresh, part)
            rehearsal = self._rehearse(sketch, sketch.setting)
        return Scenario(
            part, sketch.variation, self._written(sketch, sketch.setting, rehearsal), sketch, rehearsal.script
        )

    def _written(self, sketch: Sketch, setting: Setting, rehearsal: Rehearsal, lenient: bool = False) -> Body:
        script = rehearsal.script
        if rehearsal.answerer.was_free:
            other = self._rehearse(sketch, setting, contrary=True, lenient=lenient).script
            agreed = takewhile(
                lambda pair: _outcome(pair[0]) == _outcome(pair[1]), zip(script, other, strict=False)
            )
            script = [body for body, _ in agreed]
        while script and not script[-1].get("telling"):
            script = script[:-1]
        if not script:
            raise Stuck("the rules leave the outcome open")
        steps = [{key: it for key, it in body.items() if key != "telling"} for body in script]
        made = {
            key: (each.derived.name, each.derived_controller.id) for key, each in rehearsal.tokens().items()
        }
        return writing.write(setting, steps, made)

    def _rehearse(
        self,
        sketch: Sketch,
        setting: Setting,
        *,
        contrary: bool = False,
        lenient: bool = False,
        readings: dict[v.Amount, int] | None = None,
    ) -> Rehearsal:
        """As far as it goes. If `lenient`, an action that cannot be taken is left out."""
        rehearsal = Rehearsal(setting, self.helpers.edition, self.reach, contrary)
        gauges = [amount for amount, _ in sketch.gauges if readings is not None]
        told = False

        def read(entry: GameObject | None) -> None:
            source = rehearsal.find(CARD)
            own = entry is None or (entry.context and entry.context.source.id == CARD)
            if own and not told and readings is not None and isinstance(source, GameObject):
                context = Context(rehearsal.game, source, rehearsal.players[PLAYERS[0]])
                for amount in gauges:
                    if entry or amount not in readings or isinstance(sketch.ability, v.Static):
                        readings[amount] = amounts.value(
                            entry.context if entry and entry.context else context, amount
                        )

        rehearsal.before_resolving = read if gauges else None
        for move, policy in sketch.moves:
            try:
                legal = rehearsal.take(move, policy)
            except Stuck:
                if lenient and not hasattr(move, "step") and rehearsal.game.priority:
                    continue
                if not told:
                    raise
                break
            if lenient and not legal:
                rehearsal.script.pop()
            if isinstance(move, Check):
                rehearsal.script[-1]["telling"] = move.telling or told
                if gauges and move.telling:
                    read(None)
                told |= move.telling
        return rehearsal

    def _shows(self, scenario: Scenario) -> bool:
        """Whether the game goes otherwise without the ability."""
        sketch, part = scenario.sketch, scenario.part
        if part.ability is None:
            return not any(step.get("illegal") for step in scenario.document.get("script", ()))
        blank = _without(sketch.card, part)
        things = [replace(each, card=blank) if each.key == CARD else each for each in sketch.setting.things]
        steps = len(scenario.document.get("script", ())) + 1
        real = scenario.script[:steps]
        try:
            other = self._rehearse(sketch, replace(sketch.setting, things=things)).script[:steps]
        except Stuck:
            return True
        return list(map(_outcome, real)) != list(map(_outcome, other))

    def control(self, scenario: Scenario) -> Body | None:
        """The scenario without the card: only the helpers and the rules are left to be wrong."""
        setting = scenario.sketch.setting
        things = [each for each in setting.things if CARD not in (each.key, each.attached_to)]
        setting = replace(setting, things=things)
        try:
            return self._written(
                scenario.sketch, setting, self._rehearse(scenario.sketch, setting, lenient=True), True
            )
        except Stuck:
            return None


def _compose(sketch: Sketch, part: Part) -> None:
    sketch.put(sketch.card, PLAYERS[0], "hand", CARD)
    sketch.ability = part.ability
    try:
        exercising.exercise_card(sketch)
    except NotSupported as error:
        raise Stuck(str(error)) from None
    if not sketch.is_as_asked:
        raise Stuck("the variation did not come up")


def _outcome(body: Body) -> Body:
    """Without the answers, which an engine need not ask for, but with what it must refuse."""
    refusals = [each["refuse"] for each in body.get("choices", ()) if "refuse" in each]
    return {key: it for key, it in body.items() if key not in ("choices", "pay")} | {"choices": refusals}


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
