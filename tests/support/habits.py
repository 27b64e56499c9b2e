"""The oracle, wrapped to have the habits and shortcuts of real engines."""

from mtg_conformance import Refused, open_engine
from mtg_conformance.protocol import (
    Description,
    Observation,
    ObservedObject,
    ObservedPlayer,
    Question,
    Shortcuts,
    StackEntry,
)
from mtg_conformance.terms import STEPS

_PLAIN = ("Plains", "Island", "Swamp", "Mountain", "Forest", "Grizzly Bears", "Hill Giant", "Craw Wurm")


class Wrapped:
    declared = {}

    def __init__(self, engine=None):
        self.oracle = engine or open_engine("oracle")

    def describe(self):
        return {**self.oracle.describe(), "name": "wrapped", "editions": ["2026"], **self.declared}

    def place(self, position):
        self.last = self.oracle.place(position)
        return self.report(self.last)

    def act(self, action, ask):
        reply = self.oracle.act(action, lambda question: self.ask(dict(question), ask))
        if isinstance(reply, Refused):
            return reply
        self.last = reply
        return self.report(reply)

    def report(self, seen):
        return seen

    def ask(self, question, ask):
        return ask(question)

    def close(self):
        self.oracle.close()


# Right engines with other habits, which must fail nothing.


class AsksWhichLands(Wrapped):
    def act(self, action, ask):
        before, reply = self.last, super().act(action, ask)
        if action["kind"] == "cast" and "pay" not in action and not isinstance(reply, Refused):
            lands = [o for o in before["objects"] if o["zone"] == "battlefield" and "Land" in o["types"]]
            free = [o["id"] for o in lands if o["controller"] == action["player"] and not o["tapped"]]
            if used := sum(o["id"] in free and o["tapped"] for o in reply["objects"]):
                ask({"kind": "pick", "by": action["player"], "options": free, "min": used, "max": used})
        return reply


class AsksGraveyardOrder(Wrapped):
    """Its owner arranges cards that go there together (404.3)."""

    def act(self, action, ask):
        was = {o["id"] for o in self.last["objects"] if o["zone"] == "battlefield"}
        reply = super().act(action, ask)
        for player in [] if isinstance(reply, Refused) else reply["players"]:
            dead = [o for o in reply["objects"] if o["id"] in was and o["zone"] == "graveyard"]
            if len(own := [o["id"] for o in dead if o["owner"] == player["id"]]) > 1:
                ask({"kind": "order", "by": player["id"], "options": own, "board": reply})
        return reply


class PicksOneByOne(Wrapped):
    def ask(self, question, ask):
        plain = question["kind"] == "pick" and "default" not in question and not question.get("refused")
        if not plain or not question.get("min", 1) == question.get("max", 1) > 1:
            return ask(question)
        picked = []
        for _ in range(question["min"]):
            left = [each for each in question["options"] if each not in picked]
            picked += ask({**question, "options": left, "min": 1, "max": 1})
        return picked


class AsksMayBeforePicking(Wrapped):
    def ask(self, question, ask):
        plain = question["kind"] == "pick" and "default" not in question and not question.get("refused")
        is_optional = plain and question.get("min") == 0 and question.get("options")
        if is_optional and not ask({"kind": "may", "by": question["by"]}):
            return []
        return ask(question)


class PicksInPlaceOfMay(Wrapped):
    """Offers the creatures, or nothing, where the oracle asks whether to copy one and then which."""

    def ask(self, question, ask):
        if question["kind"] == "may":
            options = [
                each["id"]
                for each in self.last["objects"]
                if each.get("power") and each["zone"] == "battlefield"
            ]
            self.picked = ask({"kind": "pick", "by": question["by"], "options": options, "min": 0, "max": 1})
            return bool(self.picked)
        return self.picked


class OneNameForDamageSteps(Wrapped):
    def report(self, seen):
        return {**seen, "step": seen["step"].replace("first_strike_damage", "combat_damage")}


class SaysRole(Wrapped):
    """Names a Role token "Monster Role"."""

    def report(self, seen):
        named = [{**o, "name": o["name"] + " Role" * ("Role" in o["subtypes"])} for o in seen["objects"]]
        return {**seen, "objects": named}


def omitting(*keys):
    class Omits(Wrapped):
        def ask(self, question, ask):
            return ask({key: value for key, value in question.items() if key not in keys})

    return Omits


OmitsOptions, OmitsBounds = omitting("options", "abilities"), omitting("min", "max")


class WritesNulls(Wrapped):
    """As Go and serde do, for every field that it leaves out."""

    def describe(self):
        return _filled(super().describe() | {"shortcuts": _filled({}, Shortcuts)}, Description)

    def report(self, seen):
        parts = {"players": ObservedPlayer, "objects": ObservedObject, "stack": StackEntry}
        filled = {key: [_filled(each, shape) for each in seen[key]] for key, shape in parts.items()}
        return _filled(seen | filled, Observation)

    def ask(self, question, ask):
        return ask(_filled(question | {"board": self.report(question["board"])}, Question))


def _filled(payload, shape):
    return dict.fromkeys(shape.__annotations__) | payload


# Engines with a shortcut that is common in hobby projects.


class Skips(Wrapped):
    def act(self, action, ask):
        reply = super().act(action, ask)
        for _ in range(2000):
            if isinstance(reply, Refused) or reply["result"] != "ongoing" or not self.skips(self.last):
                break
            reply = super().act({"kind": "pass", "player": reply["priority"]}, ask)
        return reply

    def report(self, seen):
        return {key: value for key, value in seen.items() if key != "sba_rounds"}


class FewSteps(Skips):
    declared = {"shortcuts": {"no_priority_in": ["begin_combat", "end_combat", "end"]}}

    def skips(self, seen):
        return not seen["stack"] and seen["step"] in ("begin_combat", "end_combat", "end")


class NoStack(Skips):
    declared = {"shortcuts": {"resolves_at_once": True}}

    def skips(self, seen):
        return bool(seen["stack"])


class FewestSteps(Skips):
    steps = [each for each in STEPS if each not in ("main1", "main2")]
    declared = {"shortcuts": {"no_priority_in": steps}}

    def skips(self, seen):
        return not seen["stack"] and seen["step"] in self.steps


class PassesWhenIdle(Skips):
    """It stops for a player in their main phase, and for one with more than a few plain permanents."""

    declared = {"shortcuts": {"passes_when_idle": True}}

    def place(self, position):
        self.plain = {
            each["id"]
            for each in position["objects"]
            if each["card"]["name"] in _PLAIN and each["zone"] != "hand"
        }
        return super().place(position)

    def skips(self, seen):
        player = seen["priority"]
        if player == seen["active"] and seen["step"] in ("main1", "main2") and not seen["stack"]:
            return False
        theirs = (each for each in seen["objects"] if player in (each["owner"], each["controller"]))
        return all(each["id"] in self.plain or each["zone"] == "library" for each in theirs)


class OrdersItself(Wrapped):
    declared = {"shortcuts": {"orders_triggers_itself": True}}

    def ask(self, question, ask):
        return question["options"][::-1] if "abilities" in question else ask(question)


class EveryShortcut(PassesWhenIdle, OrdersItself):
    declared = {
        "shortcuts": FewSteps.declared["shortcuts"]
        | dict.fromkeys(("passes_when_idle", "resolves_at_once", "orders_triggers_itself"), True)
    }

    def skips(self, seen):
        return NoStack.skips(self, seen) or FewSteps.skips(self, seen) or super().skips(seen)


class OnlyDeclares(Wrapped):
    declared = EveryShortcut.declared


class UndeclaredShortcuts(EveryShortcut):
    declared = {}
