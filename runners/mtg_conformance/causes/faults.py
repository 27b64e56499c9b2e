"""The kinds of fault that a failure can be put down to."""

from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True)
class Fault:
    kind: str  # begins the id of the cause
    words: str  # to follow "The engine"
    rule: str  # its name in the oracle's trace
    sections: tuple[str, ...] = ()  # a case that cites one of these is about what went wrong
    general: bool = False  # its kind is the cause, whatever card or rule a case shows it with
    card: str | None = None  # it may lie in this card alone
    shape: str = ""  # what the card has in common with others that may share the fault

    def of(self, card: str | None) -> Self:
        return replace(self, card=card)


KEYWORDS = ("701", "702")
CASTING = ("117", "205", "302", "305", "307", "506", "601", "602", "605", "606", *KEYWORDS)
COMBAT = ("302", "506", "508", "509", "510", "611", "702")
DECLARING = ("302", "508", "509", "510", "611", "702")
EFFECTS = ("101", "111", "113", "118", "120", "400", "603", "608", "611", "614", "704", *KEYWORDS)
_LAYERS = ("107", "205", "305", "400", "604", "608.2h", "611", "612", "613", "707", *KEYWORDS)
_TRIGGERS = ("101", "113", "117", "122", "400", "505", "510", "513", "603", "704", *KEYWORDS)
_REPLACING = ("120", "614", "615", "616", *KEYWORDS)


def _general(kind: str, words: str, rule: str, *sections: str) -> Fault:
    return Fault(kind, words, rule, sections, general=True)


# The game's end, and state-based actions
NO_DRAW = _general("no-draw", "names a winner in a drawn game", "simultaneous-loss", "104")
ENDS_EARLY = _general("ends-early", "ends a game that goes on", "game-over", "104", "603", "704")
CHECKS_ONCE = _general(
    "checks-once", "misses a state-based action that follows from another", "state-based-actions"
)

# The stack
ILLEGAL_TARGETS = _general(
    "targets-illegal", "resolves something whose targets are illegal", "targets-illegal", "400", "608"
)
FALSE_CONDITION = _general(
    "condition-false", "resolves something whose condition is false", "condition-false", "400", "608"
)
TRIGGER_ORDER = _general("trigger-order", "stacks triggered abilities in another order", "trigger-order")
MISSED_TRIGGER = Fault("missed-trigger", "misses a trigger", "trigger", _TRIGGERS)
EXTRA_TRIGGER = Fault("extra-trigger", "triggers what does not trigger", "trigger", _TRIGGERS)
IGNORED_CONDITION = _general(
    "ignored-condition", "triggers though a condition is false", "not-triggered", "603", "704"
)
LEAVES_STACK = Fault("leaves-stack", "loses a spell or ability from the stack", "independent-of-source")
STAYS_ON_STACK = Fault("stays-on-stack", "leaves a spell on the stack", "resolves")
TARGETS = Fault("targets", "differs on whether something has targets", "cast")

# Effects
EFFECT = Fault("effect", "carries out an instruction differently", "effect", EFFECTS)
EXTRA_EFFECT = replace(EFFECT, sections=EFFECTS + COMBAT)
IMPOSSIBLE_OPTION = _general(
    "impossible-option", "offers an option that cannot be taken", "impossible-option", "118", "608"
)
DEPARTED_SOURCE = _general(
    "departed-source", "deals damage differently once its source has left", "independent-of-source", "608"
)
REPLACEMENT = Fault("replacement", "replaces or prevents differently", "replacement", _REPLACING)
ENTERING = Fault(
    "entering", "has a permanent enter differently", "enters-replacement", ("613", "614", "707", *KEYWORDS)
)

# Continuous effects
DEPENDENCY = _general("dependency", "orders dependent effects differently", "dependency", "613.8")
TIMESTAMPS = Fault(
    "timestamps", "orders the effects of one layer differently", "timestamps", ("613.6", "613.7")
)
SUBLAYERS = _general("sublayers", "combines effects on power and toughness differently", "sublayers", "613")
OUTLASTS = _general("outlasts", "keeps an effect that has ended", "duration-ends", "514", "611.2", "613")
VARIES = _general(
    "varies", "changes what a resolved effect does afterwards", "continuous-effect", "608.2h", "611.2"
)
LAYERS = Fault("layers", "applies a continuous effect differently", "continuous-effect", _LAYERS)

# Combat
COMBAT_DAMAGE = Fault("combat-damage", "differs in combat damage", "combat-damage", ("120", *COMBAT))
DEPARTED_BLOCKER = _general(
    "departed-blocker",
    "assigns combat damage differently once a blocker has left",
    "damage-assigned",
    *COMBAT,
)
STOPS_BLOCKING = _general("stops-blocking", "takes a blocker out of combat", "removed-from-combat", *COMBAT)

# Priority
PRIORITY_AFTER_RESOLVING = _general(
    "priority-after-resolving",
    "gives the wrong player priority after a resolution",
    "priority-after-resolving",
)
PRIORITY_AFTER_ACTING = _general(
    "priority-after-acting", "gives the wrong player priority after an action", "priority-after-acting"
)


def state_based_action(name: str) -> Fault:
    return _general(name, f"differs on the state-based action `{name}`", name, "104", "704")


def of_rule(name: str, *sections: str) -> Fault:
    return Fault(name, f"differs in {name.replace('-', ' ')}", name, sections)
