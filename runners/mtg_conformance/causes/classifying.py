"""What kind of fault a parting shows, and which rule the oracle was applying there."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from mtg_conformance.causes import faults
from mtg_conformance.causes.facts import CHARACTERISTICS, GAME, Key
from mtg_conformance.causes.faults import Fault
from mtg_conformance.causes.oracle_game import Moment, subject_of
from mtg_conformance.causes.parting import Parting, Point, questions
from mtg_conformance.explaining.names import STEPS as STEP_NAMES
from mtg_conformance.terms import STEPS
from mtg_oracle.editions.rule_numbers import STATE_BASED_ACTIONS

_RULE_OF_ACTION = {"cast": "cast", "activate": "activate", "play": "play-land"}
_NAME_OF_ACTION = {"activate": "activation", "play": "land play"}
_RULE_OF_QUESTION = {
    "attack": "attack",
    "block": "block",
    "assign": "damage-assigned",
    "bands": "band",
    "targets": "trigger-removed",
    "order": "trigger-order",
    "keep": "legend-rule",
}
_RULE_OF_EXTRA_STEP = {"cleanup": "quiet-cleanup", "declare_blockers": "skipped-combat-steps"}
_SIZE = ("pt", "zone")
_FIELDS_OF_LAYER = {
    **dict.fromkeys(("copy", "text", "all"), CHARACTERISTICS),
    "control": ("controller",),
    "color": ("colors",),
    "ability": ("keywords",),
    "type": ("types", "subtypes", "supertypes"),
}
_DAMAGE_STEPS = ("first_strike_damage", "combat_damage")
_STEP, _PRIORITY, _STACK, _RESULT = (Key(GAME, each) for each in ("step", "priority", "stack", "result"))


def fault_of(parting: Parting) -> Fault:
    """The first that fits: whatever comes later in this list can follow from what comes earlier."""
    kinds = (
        *(_of_action, _of_departed_blocker, _of_answer, _of_step, _of_ending, _of_countering, _of_option),
        *(_of_rule_applied, _of_stack, _of_characteristics, _of_other_change, _of_priority),
    )
    return next(filter(None, (kind(parting) for kind in kinds)), None) or _of_question(parting)


def _of_action(parting: Parting) -> Fault | None:
    ours, theirs = parting.expected.exchange, parting.actual.exchange
    kind, card = theirs.action["kind"], parting.board.names.get(theirs.action.get("object", ""))
    rule, action = _RULE_OF_ACTION.get(kind, "priority"), _NAME_OF_ACTION.get(kind, kind.replace("_", " "))
    if theirs.refused is not None and ours.refused is None:
        sections = faults.KEYWORDS if theirs.action.get("costs") or kind == "special" else ()
        return Fault(
            "refuses", f"refuses a legal {action}", rule, sections, card=card, shape=parting.call.shape
        )
    if ours.refused is not None and theirs.refused is None:
        return Fault(f"allows-{kind}", f"allows an illegal {action}", rule, faults.CASTING, card=card)
    return None


def _of_departed_blocker(parting: Parting) -> Fault | None:
    at_damage = _STEP not in parting.keys and parting.expected.facts.get(_STEP) in _DAMAGE_STEPS
    return (
        faults.DEPARTED_BLOCKER
        if at_damage and parting.before.blocker_left and parting.call.has("step")
        else None
    )


def _of_answer(parting: Parting) -> Fault | None:
    ours, theirs = (
        Counter(each.question["kind"] for each in point.exchange.asked if each.question.get("refused"))
        for point in (parting.expected, parting.actual)
    )
    for kind in (kind for kind in ours - theirs if kind in _asked(parting.actual)):
        words = f"accepts an illegal answer to `{kind}`"
        return _about_question(parting, kind, "allows", words, faults.DECLARING)
    for kind in theirs - ours:
        return _about_question(parting, kind, "refuses", f"refuses a legal answer to `{kind}`", faults.COMBAT)
    return None


def _of_step(parting: Parting) -> Fault | None:
    if _STEP not in parting.keys:
        return None
    start = parting.agreed[-1].facts.get(_STEP, STEPS[0]) if parting.agreed else STEPS[0]
    ours, theirs = parting.expected.facts[_STEP], parting.actual.facts[_STEP]

    def distance(step: str) -> int:
        return (STEPS.index(step) - STEPS.index(start)) % len(STEPS)

    if distance(ours) < distance(theirs):
        words = f"gives no priority in the {STEP_NAMES[ours]}"
        return Fault(f"no-priority-in-{ours}", words, f"priority-in-{ours}")
    words = f"stops in a {STEP_NAMES[theirs]} that has no priority or does not happen"
    return Fault(f"extra-{theirs}", words, _RULE_OF_EXTRA_STEP.get(theirs, "step"))


def _of_ending(parting: Parting) -> Fault | None:
    if _RESULT not in parting.keys or parting.call.has("replacement"):
        return None
    ours, theirs = parting.expected.facts[_RESULT], parting.actual.facts[_RESULT]
    if ours == "draw" and isinstance(theirs, dict):
        return faults.NO_DRAW
    return (
        faults.ENDS_EARLY if ours == "ongoing" and all(key.field != "life" for key in parting.keys) else None
    )


def _of_countering(parting: Parting) -> Fault | None:
    """On the oracle, what was on top of the stack did nothing."""
    kinds = (faults.ILLEGAL_TARGETS, faults.FALSE_CONDITION) if parting.keys else ()
    return next((each for each in kinds if parting.call.has(each.rule)), None)


def _of_option(parting: Parting) -> Fault | None:
    offered = "may" in _asked(parting.actual) and "may" not in _asked(parting.expected)
    taken = any(
        each.question["kind"] == "may" and each.answer is True for each in parting.actual.exchange.asked
    )
    idle = parting.call.has("resolves") and not parting.call.has("effect")
    return faults.IMPOSSIBLE_OPTION if offered and taken and idle else None


def _of_rule_applied(parting: Parting) -> Fault | None:
    """The oracle settled something that differs."""
    moments = [each for each in parting.call.moments if not each.keys.isdisjoint(parting.keys)]
    return min(_ranked(moments), key=lambda pair: pair[0], default=(0, None))[1]


def _ranked(moments: list[Moment]) -> Iterator[tuple[int, Fault]]:
    """A rule that alters an event goes before the event's own."""
    for moment in moments:
        rule, card = moment.rule, moment.card
        if moment.round > 1:
            yield 1, faults.CHECKS_ONCE
        elif moment.round:
            # After a death or a loss, what led to it tells more.
            if rule not in ("lethal-damage", "deathtouch", "no-life") or len(moments) <= 2:
                yield 1, faults.state_based_action(rule)
        elif rule in ("replacement", "prevention", "regeneration", "indestructible"):
            yield 0, replace(faults.REPLACEMENT, rule=rule, card=card)
        elif rule == faults.ENTERING.rule:
            yield 0, faults.ENTERING.of(card)
        elif rule == faults.DEPARTED_SOURCE.rule:
            yield 0, faults.DEPARTED_SOURCE
        elif rule in ("combat-damage", "removed-from-combat", "attacking-taps"):
            yield 2, faults.of_rule(rule, *faults.COMBAT_DAMAGE.sections)
        elif rule in ("effect", "cost", "damage-results"):
            yield 2 + (rule != "effect"), replace(faults.EFFECT, rule=rule, card=card)
        elif rule not in STATE_BASED_ACTIONS:
            yield 2, faults.of_rule(rule, *faults.KEYWORDS)


def _of_stack(parting: Parting) -> Fault | None:
    if _STACK not in parting.keys:
        stack = parting.expected.facts.get(_STACK)
        aimless = any(key.field == "targets" for key in parting.keys)
        return faults.TARGETS.of(_card(parting, stack[0][1])) if stack and aimless else None
    ours, theirs = Counter[Any](parting.expected.facts[_STACK]), Counter[Any](parting.actual.facts[_STACK])
    if ours == theirs:
        return faults.TRIGGER_ORDER
    triggered = _subjects(parting, "trigger")
    for _, source in ours - theirs:
        return (
            faults.MISSED_TRIGGER.of(_card(parting, source)) if source in triggered else faults.LEAVES_STACK
        )
    kind, source = next(iter(theirs - ours))
    if kind == "ability" and source in _subjects(parting, "not-triggered"):
        return faults.IGNORED_CONDITION
    return (faults.EXTRA_TRIGGER if kind == "ability" else faults.STAYS_ON_STACK).of(_card(parting, source))


def _of_characteristics(parting: Parting) -> Fault | None:
    """A creature that one side has lost, with nothing done to it, may have had another size too."""
    for key in sorted(parting.keys, key=lambda key: key.field == "zone"):
        steps = [each for each in parting.call.layers if subject_of(each.affected) == key.subject]
        if key.field not in CHARACTERISTICS and not (key.field == "zone" and steps):
            continue
        layers = Counter(each.layer for each in steps if key.field in _FIELDS_OF_LAYER.get(each.layer, _SIZE))
        card = steps[0].source.copiable.name if steps else _resolved(parting) or _card(parting, key.subject)
        before = parting.agreed[-1].facts.get(key) if parting.agreed else None
        if parting.call.has("duration-ends") and parting.actual.facts[key] == before:
            return faults.OUTLASTS
        if ahead := next((each for each in parting.call.layers if each.ahead), None):
            return replace(
                faults.DEPENDENCY,
                kind=f"dependency-in-{ahead.layer}-layer",
                words=f"{faults.DEPENDENCY.words} in the {ahead.layer} layer",
            )
        if max(layers.values(), default=0) > 1 and layers.most_common(1)[0][0] != "modifying":
            return faults.TIMESTAMPS.of(card)
        if steps and all(each.source.gone for each in steps) and parting.expected.facts[key] == before:
            return faults.VARIES
        if len(layers.keys() - _FIELDS_OF_LAYER.keys()) > 1:
            return faults.SUBLAYERS
        return replace(
            faults.LAYERS, rule=f"layer-{steps[0].layer}" if steps else faults.LAYERS.rule, card=card
        )
    return None


def _of_other_change(parting: Parting) -> Fault | None:
    """The engine did something that the oracle did not."""
    keys = [key for key in parting.keys if key != _PRIORITY]
    if not keys:
        return None
    if all(key.field == "blocking" and parting.expected.facts[key] for key in keys):
        return faults.STOPS_BLOCKING
    if card := _resolved(parting):
        return faults.EXTRA_EFFECT.of(card)
    if parting.expected.facts.get(_STEP) in _DAMAGE_STEPS:
        return faults.COMBAT_DAMAGE
    words = f"changes `{keys[0].field}` where no rule does"
    return Fault(f"extra-{keys[0].field}", words, "state-based-actions", ("1", "3", "4", "5", "7"))


def _of_priority(parting: Parting) -> Fault | None:
    if _PRIORITY not in parting.keys:
        return None
    if parting.call.has("resolves"):
        return faults.PRIORITY_AFTER_RESOLVING
    if parting.actual.exchange.action["kind"] not in ("pass", "begin"):
        return faults.PRIORITY_AFTER_ACTING
    step = parting.expected.facts.get(_STEP, "")
    words = f"gives the wrong player priority in the {STEP_NAMES.get(step, 'step')}"
    return Fault(f"priority-in-{step}", words, f"priority-in-{step}" if step else "priority")


def _of_question(parting: Parting) -> Fault:
    ours, theirs = Counter(questions(parting.expected)), Counter(questions(parting.actual))
    unanswered = [each.question["kind"] for each in parting.actual.exchange.asked if each.answer is None]
    kind = next(iter([*unanswered, *(ours - theirs), *(theirs - ours)]), "nothing")
    if unanswered and parting.actual.exchange.action["kind"] == "play":
        return faults.ENTERING.of(_card(parting, parting.actual.exchange.action.get("object", "")))
    verb = "asks" if unanswered or kind in theirs - ours else "does not ask"
    words = f"{verb} `{kind}`, unlike the oracle"
    return _about_question(parting, kind, verb, words, faults.EXTRA_EFFECT.sections)


def _about_question(parting: Parting, kind: str, verb: str, words: str, sections: tuple[str, ...]) -> Fault:
    rule = _RULE_OF_QUESTION.get(kind, "effect")
    return Fault(f"{verb}-{kind}", words, rule, sections, card=_resolved(parting))


def _subjects(parting: Parting, rule: str) -> set[str]:
    return {key.subject for each in parting.call.moments if each.rule == rule for key in each.keys}


def _asked(point: Point) -> set[str]:
    return {each.question["kind"] for each in point.exchange.asked}


def _resolved(parting: Parting) -> str | None:
    return next((each.card for each in parting.call.moments if each.rule == "resolves"), None)


def _card(parting: Parting, subject: str) -> str:
    return parting.board.names.get(subject, subject)
