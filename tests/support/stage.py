"""An engine with priority, a stack and steps but no cards, for testing the player and the judge.

A test says what happens through hooks: `Stage(resolve=hook)` calls `hook(stage)` when an entry resolves.
The hooks are `placed`, `begin`, `resolve`, a kind of action, and the name of a step as it is entered.
"""

import copy

from mtg_conformance.cards import CardSource
from mtg_conformance.cases.building import build_case
from mtg_conformance.files.reading import parse_documents
from mtg_conformance.judging import judge
from mtg_conformance.playing import play
from mtg_conformance.protocol import Refused
from mtg_conformance.terms import EDITIONS, FEATURES, STEPS

_STATE = ("id", "zone", "owner", "controller", "token", "tapped", "damage", "counters", "attached_to")
_CARDS = CardSource(None)


def case_of(text, need_expectation=True):
    return build_case(parse_documents(text)[0], _CARDS, strict=False, need_expectation=need_expectation)


def verdict_on(text, stage=None):
    case = case_of(text)
    return judge(case, play(case, stage or Stage()))


def outcome(text, stage=None):
    """The reason of a failure, or else the verdict."""
    result = verdict_on(text, stage)
    return result.reason or result.verdict


class Stage:
    def __init__(self, hide=(), skip=("first_strike_damage", "cleanup"), description=None, **hooks):
        self.hide, self.skip, self.hooks = hide, skip, hooks
        self.description = description or {}
        self.actions, self.answers = [], []

    def describe(self):
        abilities = {"editions": list(EDITIONS), "features": list(FEATURES)}
        return {"name": "stage", "version": "1", "protocol": 1} | abilities | self.description

    def place(self, position):
        self.position = position
        self.turn, self.step, self.result = 0, position["step"], "ongoing"
        self.active = self.priority = position["active"]
        self.stack, self.rounds, self.passes, self.made = [], [], 0, 0
        self.players = {
            player["id"]: {key: player[key] for key in ("id", "life", "poison", "mana")} | {"lost": False}
            for player in position["players"]
        }
        self.objects = {
            placed["id"]: {key: placed[key] for key in _STATE}
            | {"name": placed["card"]["name"], "attacking": False, "blocking": False}
            for placed in position["objects"]
        }
        self.hook("placed")
        return self.observe()

    def act(self, action, ask):
        self.actions.append(action)
        self.asking, self.rounds, self.action = ask, [], action
        kind = action["kind"]
        if kind not in ("begin", "concede") and action["player"] != self.priority:
            return Refused("no priority")
        if isinstance(refused := self.hook(kind), Refused):
            return refused
        if kind in ("cast", "activate"):
            self.push("spell" if kind == "cast" else "ability", action["object"], action.get("targets", []))
        elif kind == "concede":
            self.players[action["player"]]["lost"] = True
            if len(remaining := self.remaining()) == 1:
                self.result = {"winner": remaining[0]}
        elif kind == "pass":
            self.take_pass()
        return self.observe()

    def close(self):
        pass

    def observe(self):
        def shown(record):
            return {key: copy.deepcopy(value) for key, value in record.items() if key not in self.hide}

        whole = {key: getattr(self, key) for key in ("turn", "step", "active", "priority", "result", "stack")}
        return shown(whole | {"sba_rounds": self.rounds}) | {
            "players": list(map(shown, self.players.values())),
            "objects": list(map(shown, self.objects.values())),
        }

    def hook(self, name):
        return self.hooks[name](self) if name in self.hooks else None

    def remaining(self):
        return [id for id, player in self.players.items() if not player["lost"]]

    def after(self, player):
        seats = self.remaining()
        return seats[(seats.index(player) + 1) % len(seats)]

    def take_pass(self):
        self.passes += 1
        if self.passes < len(self.remaining()):
            self.priority = self.after(self.priority)
            return
        self.passes = 0
        if self.stack:
            entry = self.stack.pop(0)
            if entry["kind"] == "spell":
                self.objects[entry["source"]]["zone"] = "graveyard"
            self.hook("resolve")
        else:
            self.next_step()
            while self.step in self.skip:
                self.next_step()
            self.hook(self.step)
        self.priority = self.active

    def next_step(self):
        self.step = STEPS[(STEPS.index(self.step) + 1) % len(STEPS)]
        if self.step == "upkeep":
            self.turn, self.active = self.turn + 1, self.after(self.active)

    # For hooks

    def ids(self, name):
        return [id for id, each in self.objects.items() if each.get("name") == name]

    def set(self, name, **fields):
        self.objects[self.ids(name)[0]].update(fields)

    def push(self, kind, source, targets=()):
        self.made += 1
        self.passes = 0
        entry = {"id": f"s{self.made}", "kind": kind, "source": source, "controller": self.priority}
        self.stack.insert(0, entry | {"targets": list(targets)})
        if kind == "spell":
            self.objects[source]["zone"] = "stack"

    def token(self, name, player="p1", **fields):
        self.made += 1
        id = f"t{self.made}"
        whose = {"owner": player, "controller": player}
        self.objects[id] = {"id": id, "name": name, "zone": "battlefield", "token": True} | whose | fields
        return id

    def ask(self, kind, by="p1", legal=lambda answer: True, **details):
        question = {"kind": kind, "by": by} | details
        while True:
            self.answers.append(answer := self.asking(question))
            if legal(answer):
                return answer
            question = question | {"refused": True}
