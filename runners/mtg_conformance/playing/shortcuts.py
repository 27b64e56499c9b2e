"""The shortcuts that an engine may declare, and the rules that each one breaks."""

from dataclasses import dataclass

from mtg_conformance.cases.model import Case
from mtg_conformance.files.reading import KeyPath
from mtg_conformance.playing.transcript import Finding, Reason

SHORTCUT = "a shortcut"  # what a failure has in place of what was expected


@dataclass(frozen=True)
class Shortcut:
    habit: str  # completes "the engine ..."
    missing: str
    rules: frozenset[str]
    reason: Reason = "off-script"

    def in_the_way(self, case: Case, need: str, keys: KeyPath = ()) -> Finding:
        """For a case that needs what is skipped. It fails if it is about a rule that the shortcut breaks."""
        message = f"{need}, and the engine {self.habit}"
        if case.rules_edition.startswith("2026") and (broken := sorted(self.rules.intersection(case.rules))):
            message += f", which breaks {broken[0]}"
            return Finding("fail", message, self.reason, keys, self.missing, SHORTCUT)
        return Finding("unsupported", message, keys=keys, missing=self.missing)


RESOLVES_AT_ONCE = Shortcut(
    "resolves spells and abilities at once",
    "a chance to respond",
    frozenset({"117.3c", "117.4", "117.7", "405.1", "405.2", "405.5", "608.1"}),
)
PASSES_WHEN_IDLE = Shortcut(
    "passes for a player who can do nothing",
    "priority for an idle player",
    frozenset({"117.3a", "117.3b", "117.3c", "117.3d", "117.4"}),
)
ORDERS_TRIGGERS_ITSELF = Shortcut(
    "orders triggers itself", "a choice of the triggers' order", frozenset({"603.3b", "405.3"}), "unasked"
)

# The rule by which the active player gets priority in each step.
_PRIORITY_IN = {
    "upkeep": "503.1",
    "draw": "504.2",
    "main1": "505.6",
    "begin_combat": "507.2",
    "declare_attackers": "508.2",
    "declare_blockers": "509.2",
    "first_strike_damage": "510.3",
    "combat_damage": "510.3",
    "end_combat": "511.1",
    "main2": "505.6",
    "end": "513.1",
    "cleanup": "514.3a",
}


def no_priority_in(step: str) -> Shortcut:
    rules = frozenset({"117.3a", "500.2", _PRIORITY_IN[step]})
    return Shortcut(f"gives no priority in {step}", f"priority in {step}", rules)
