"""What kind of fault a parting shows, and which rule the oracle was applying there."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from mtg_conformance.causes.facts import CHARACTERISTICS, GAME, Key
from mtg_conformance.causes.oracle_game import Moment, subject_of
from mtg_conformance.causes.parting import Parting, questions
from mtg_conformance.explaining.names import STEPS as STEP_NAMES
from mtg_conformance.terms import STEPS
from mtg_oracle.editions.rule_numbers import STATE_BASED_ACTIONS


@dataclass(frozen=True)
class Fault:
    kind: str  # the same for all failures of one cause
    words: str
    rule: str  # its name in the oracle's trace
    card: str | None = None  # it may lie in this card alone
    sections: tuple[str, ...] = ()  # a case that cites one of these is about what went wrong
    shape: str = ""  # what the card has in common with others that may share the fault
    general: bool = False  # its kind is the cause, whatever card or rule a case shows it with


_KEYWORDS = ("701", "702")
_LAYERS = ("107", "205", "305", "400", "604", "608.2h", "611", "612", "613", "707", *_KEYWORDS)
_TRIGGERS = ("101", "113", "117", "122", "400", "505", "510", "513", "603", "704", *_KEYWORDS)
_EFFECTS = ("101", "111", "113", "118", "120", "400", "603", "608", "611", "614", "704", *_KEYWORDS)
_CASTING = ("117", "205", "302", "305", "307", "506", "601", "602", "605", "606", *_KEYWORDS)
_COMBAT = ("302", "506", "508", "509", "510", "611", "702")
_RULE_OF_ACTION = {"cast": "cast", "activate": "activate", "play": "play-land"}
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
_STEP, _PRIORITY, _STACK, _RESULT = (Key(GAME, each) for each in ("step", "priority", "stack", "result"))


def fault_of(parting: Parting) -> Fault:
    """The first that fits: whatever comes later in this list can follow from what comes earlier."""
    kinds: tuple[Callable[[Parting], Fault | None], ...] = (
        *(
            _of_action,
            _of_departed_blocker,
            _of_answer,
            _of_step,
            _of_ending,
            _of_countering,
            _of_rule_applied,
            _of_stack,
            _of_characteristics,
        ),
        *(_of_other_change, _of_priority),
    )
    return next(filter(None, (kind(parting) for kind in kinds)), None) or _of_question(parting)


def _of_action(parting: Parting) -> Fault | None:
    ours, theirs = parting.expected.exchange, parting.actual.exchange
    kind, card = theirs.action["kind"], parting.board.names.get(theirs.action.get("object", ""))
    rule, action = _RULE_OF_ACTION.get(kind, "priority"), kind.replace("_", " ")
    if theirs.refused is not None and ours.refused is None:
        return Fault("refuses", f"refuses a legal {action}", rule, card, shape=parting.call.shape)
    if ours.refused is not None and theirs.refused is None:
        return Fault(f"allows-{kind}", f"allows an illegal {action}", rule, card, _CASTING)
    return None


def _of_departed_blocker(parting: Parting) -> Fault | None:
    if _STEP in parting.keys or not (parting.before.blocker_left and parting.call.has("step")):
        return None
    if parting.expected.facts.get(_STEP) not in ("first_strike_damage", "combat_damage"):
        return None
    words = "assigns combat damage differently once a blocker has left combat"
    return Fault("departed-blocker", words, "damage-assigned", None, _COMBAT, general=True)


def _of_answer(parting: Parting) -> Fault | None:
    ours, theirs = (
        Counter(each.question["kind"] for each in point.exchange.asked if each.question.get("refused"))
        for point in (parting.expected, parting.actual)
    )
    asked = {each.question["kind"] for each in parting.actual.exchange.asked}
    for kind in (kind for kind in ours - theirs if kind in asked):
        rule = _RULE_OF_QUESTION.get(kind, "effect")
        return Fault(
            f"allows-{kind}",
            f"accepts an illegal answer to `{kind}`",
            rule,
            _resolved(parting),
            _COMBAT[:1] + _COMBAT[2:],
        )
    for kind in theirs - ours:
        rule = _RULE_OF_QUESTION.get(kind, "effect")
        return Fault(
            f"refuses-{kind}", f"refuses a legal answer to `{kind}`", rule, _resolved(parting), _COMBAT
        )
    return None


def _of_step(parting: Parting) -> Fault | None:
    if _STEP not in parting.keys:
        return None
    start = parting.agreed[-1].facts.get(_STEP, STEPS[0]) if parting.agreed else STEPS[0]
    ours, theirs = parting.expected.facts[_STEP], parting.actual.facts[_STEP]

    def distance(step: str) -> int:
        return (STEPS.index(step) - STEPS.index(start)) % len(STEPS)

    if distance(ours) < distance(theirs):
        return Fault(
            f"no-priority-in-{ours}", f"gives no priority in the {STEP_NAMES[ours]}", f"priority-in-{ours}"
        )
    words = f"stops in a {STEP_NAMES[theirs]} that has no priority or does not happen"
    return Fault(f"extra-{theirs}", words, _RULE_OF_EXTRA_STEP.get(theirs, "step"))


def _of_ending(parting: Parting) -> Fault | None:
    if _RESULT not in parting.keys or parting.call.has("replacement"):
        return None
    ours, theirs = parting.expected.facts[_RESULT], parting.actual.facts[_RESULT]
    if ours == "draw" and isinstance(theirs, dict):
        return Fault(
            "no-draw", "names a winner in a drawn game", "simultaneous-loss", None, ("104",), general=True
        )
    if ours == "ongoing" and not any(key.field == "life" for key in parting.keys):
        return Fault(
            "ends-early", "ends a game that goes on", "game-over", None, ("104", "603", "704"), general=True
        )
    return None


def _of_countering(parting: Parting) -> Fault | None:
    """On the oracle, what was on top of the stack did nothing."""
    for rule, what in (("targets-illegal", "targets are illegal"), ("condition-false", "condition is false")):
        if parting.keys and parting.call.has(rule):
            return Fault(rule, f"resolves something whose {what}", rule, None, ("400", "608"), general=True)
    return None


def _of_rule_applied(parting: Parting) -> Fault | None:
    """The oracle settled something that differs. A rule that alters an event goes before the event's own."""
    moments = [each for each in parting.call.moments if not each.keys.isdisjoint(parting.keys)]
    return min(_faults_of(moments), key=lambda pair: pair[0], default=(0, None))[1]


def _faults_of(moments: list[Moment]) -> Iterator[tuple[int, Fault]]:
    for moment in moments:
        rule, card = moment.rule, moment.card
        if rule in STATE_BASED_ACTIONS and moment.detail.startswith("round"):
            if moment.detail != "round 1":
                yield (
                    1,
                    Fault(
                        "checks-once",
                        "misses a state-based action that follows from another",
                        "state-based-actions",
                    ),
                )
            elif rule in ("lethal-damage", "deathtouch", "no-life") and len(moments) > 2:
                continue  # what led to it tells more
            else:
                yield (
                    1,
                    Fault(
                        rule,
                        f"differs on the state-based action `{rule}`",
                        rule,
                        None,
                        ("104", "704"),
                        general=True,
                    ),
                )
        elif rule in ("replacement", "prevention", "regeneration", "indestructible"):
            yield (
                0,
                Fault(
                    "replacement",
                    "replaces or prevents differently",
                    rule,
                    card,
                    ("120", "614", "615", "616", *_KEYWORDS),
                ),
            )
        elif rule == "enters-replacement":
            yield (
                0,
                Fault(
                    "entering",
                    "has a permanent enter differently",
                    rule,
                    card,
                    ("613", "614", "707", *_KEYWORDS),
                ),
            )
        elif rule in ("combat-damage", "removed-from-combat", "attacking-taps"):
            yield 2, Fault(rule, f"differs in {rule.replace('-', ' ')}", rule, None, ("120", *_COMBAT))
        elif rule in ("effect", "cost", "damage-results"):
            yield (
                2 + (rule != "effect"),
                Fault("effect", "carries out an instruction differently", rule, card, _EFFECTS),
            )
        elif rule not in STATE_BASED_ACTIONS:
            yield 2, Fault(rule, f"differs in {rule.replace('-', ' ')}", rule)


def _of_stack(parting: Parting) -> Fault | None:
    if _STACK not in parting.keys:
        aimless = any(key.field == "targets" for key in parting.keys)
        for _, top in parting.expected.facts.get(_STACK, [])[:aimless]:
            return Fault("targets", "differs on whether something has targets", "cast", _card(parting, top))
        return None
    ours, theirs = Counter[Any](parting.expected.facts[_STACK]), Counter[Any](parting.actual.facts[_STACK])
    if ours == theirs:
        return Fault("trigger-order", "stacks triggered abilities in another order", "trigger-order")
    triggered = {key.subject for each in parting.call.moments if each.rule == "trigger" for key in each.keys}
    for _, source in ours - theirs:
        if source in triggered:
            return Fault("missed-trigger", "misses a trigger", "trigger", _card(parting, source), _TRIGGERS)
        return Fault("leaves-stack", "loses a spell or ability from the stack", "independent-of-source")
    kind, source = next(iter(theirs - ours))
    if kind == "ability":
        return Fault(
            "extra-trigger", "triggers what does not trigger", "trigger", _card(parting, source), _TRIGGERS
        )
    return Fault("stays-on-stack", "leaves a spell on the stack", "resolves", _card(parting, source))


def _of_characteristics(parting: Parting) -> Fault | None:
    """A creature that one side has lost, with nothing done to it, may have had another size too."""
    for key in sorted(parting.keys, key=lambda key: key.field == "zone"):
        if key.field not in (*CHARACTERISTICS, "zone"):
            continue
        steps = [each for each in parting.call.layers if subject_of(each.affected) == key.subject]
        if key.field == "zone" and not steps:
            continue
        layers = Counter(each.layer for each in steps if key.field in _FIELDS_OF_LAYER.get(each.layer, _SIZE))
        if any(each.ahead for each in parting.call.layers):
            return Fault(
                "dependency",
                "orders dependent effects differently",
                "dependency",
                None,
                ("613.8",),
                general=True,
            )
        if max(layers.values(), default=0) > 1 and layers.most_common(1)[0][0] != "modifying":
            return Fault(
                "timestamps",
                "orders the effects of one layer differently",
                "timestamps",
                None,
                ("613.6", "613.7"),
            )
        if len(layers.keys() - _FIELDS_OF_LAYER.keys()) > 1:
            return Fault(
                "sublayers",
                "combines effects on power and toughness differently",
                "sublayers",
                None,
                ("613",),
                general=True,
            )
        rule = f"layer-{steps[0].layer}" if steps else "continuous-effect"
        card = steps[0].source.copiable.name if steps else _resolved(parting) or _card(parting, key.subject)
        return Fault("layers", "applies a continuous effect differently", rule, card, _LAYERS)
    return None


def _of_other_change(parting: Parting) -> Fault | None:
    """The engine did something that the oracle did not."""
    if not set(parting.keys) - {_PRIORITY}:
        return None
    if card := _resolved(parting):
        return Fault("effect", "carries out an instruction differently", "effect", card, _EFFECTS + _COMBAT)
    if parting.expected.facts.get(_STEP) in ("first_strike_damage", "combat_damage"):
        return Fault("combat-damage", "differs in combat damage", "combat-damage", None, ("120", *_COMBAT))
    field = parting.keys[0].field
    return Fault(
        f"extra-{field}",
        f"changes `{field}` where no rule does",
        "state-based-actions",
        None,
        ("1", "3", "4", "5", "7"),
    )


def _of_priority(parting: Parting) -> Fault | None:
    if _PRIORITY not in parting.keys:
        return None
    if parting.call.has("resolves"):
        return Fault(
            "priority-after-resolving",
            "gives the wrong player priority after a resolution",
            "priority-after-resolving",
        )
    if parting.actual.exchange.action["kind"] not in ("pass", "begin"):
        return Fault(
            "priority-after-acting",
            "gives the wrong player priority after an action",
            "priority-after-acting",
        )
    step = parting.expected.facts.get(_STEP, "")
    return Fault(
        f"priority-in-{step}",
        f"gives the wrong player priority in the {STEP_NAMES.get(step, 'step')}",
        f"priority-in-{step}",
    )


def _of_question(parting: Parting) -> Fault:
    ours, theirs = Counter(questions(parting.expected)), Counter(questions(parting.actual))
    unanswered = [each.question["kind"] for each in parting.actual.exchange.asked if each.answer is None]
    kind = next(iter([*unanswered, *(ours - theirs), *(theirs - ours)]), "nothing")
    verb = "asks" if unanswered or kind in theirs - ours else "does not ask"
    rule = _RULE_OF_QUESTION.get(kind, "effect")
    return Fault(
        f"{verb}-{kind}", f"{verb} `{kind}`, unlike the oracle", rule, _resolved(parting), _EFFECTS + _COMBAT
    )


def _resolved(parting: Parting) -> str | None:
    return next((each.card for each in parting.call.moments if each.rule == "resolves"), None)


def _card(parting: Parting, subject: str) -> str:
    return parting.board.names.get(subject, subject)
