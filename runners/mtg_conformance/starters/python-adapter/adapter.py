"""An adapter for mtg-conformance. It translates between the runner and an engine, and needs no packages."""

from collections.abc import Callable
from typing import Any

import toy_engine

from wire import Json, Unsupported, serve


class Adapter:
    def describe(self) -> Json:
        # YOUR ENGINE: its name, and what it can do. Add "pass", "cast", "attack" and so on as it grows.
        features = ["tokens", "counters"]
        return {"name": "toy", "version": "0.1", "protocol": 1, "editions": ["2026"], "features": features}

    def place(self, position: Json) -> Json:
        # YOUR ENGINE: start a new game in this position. Fire no triggers and do no state-based actions.
        self.position = position
        self.game = toy_engine.Game(
            {each["id"]: toy_engine.Player(each["life"], each["poison"]) for each in position["players"]},
            {each["id"]: make_card(each) for each in position["objects"]},
        )
        return self.observe()

    def act(self, action: Json, ask: Callable[[Json], Any]) -> Json:
        # YOUR ENGINE: take the action, and run until a player has priority or the game is over.
        # Raise wire.Refused("why") if it is illegal. Put every decision to the runner, for instance:
        #     [kept] = ask({"kind": "keep", "by": "p1", "options": ["c1", "c2"], "min": 1, "max": 1})
        if action["kind"] != "begin":
            raise Unsupported(f"the engine cannot {action['kind']}", action["kind"])
        self.game.perform_state_based_actions()
        return self.observe()

    def observe(self) -> Json:
        # YOUR ENGINE: read the game back. Leave out what it cannot report; never guess.
        left = [name for name, player in self.game.players.items() if not player.lost]
        ongoing = len(left) > 1
        return {
            "turn": 0,
            "step": self.position["step"],
            "active": self.position["active"],
            "priority": self.position["active"] if ongoing else None,
            "result": "ongoing" if ongoing else {"winner": left[0]} if left else "draw",
            "players": [
                {"id": name, "life": player.life, "poison": player.poison, "lost": player.lost}
                for name, player in self.game.players.items()
            ],
            "objects": [
                observe_card(placed, self.game.cards[placed["id"]])
                for placed in self.position["objects"]
                if placed["id"] in self.game.cards
            ],
            "stack": [],
        }


def make_card(placed: Json) -> toy_engine.Card:
    name, faces, counters = placed["card"]["name"], placed["card"]["faces"], placed["counters"]
    if not faces or (not placed["token"] and name not in toy_engine.KNOWN_CARDS):
        raise Unsupported(f"the engine does not know {name}", name)
    face = faces[0]
    if placed["token"] and (face["keywords"] or face["supertypes"] or face["types"] != ["Creature"]):
        raise Unsupported("the engine knows only plain creature tokens", f"{name} token")
    for kind in counters.keys() - {"+1/+1", "-1/-1"}:
        raise Unsupported(f"the engine does not know {kind} counters", f"{kind} counters")
    return toy_engine.Card(
        zone=placed["zone"],
        is_token=placed["token"],
        printed_size=(int(face["power"]), int(face["toughness"])) if "power" in face else None,
        tapped=placed["tapped"],
        damage=placed["damage"],
        plus_counters=counters.get("+1/+1", 0),
        minus_counters=counters.get("-1/-1", 0),
    )


def observe_card(placed: Json, card: toy_engine.Card) -> Json:
    power, toughness = card.size() or (None, None)
    counters = {"+1/+1": card.plus_counters, "-1/-1": card.minus_counters}
    return {
        "id": placed["id"],
        "name": placed["card"]["name"],
        "zone": card.zone,
        "owner": placed["owner"],
        "controller": placed["controller" if card.zone == "battlefield" else "owner"],
        "power": power,
        "toughness": toughness,
        "tapped": card.tapped,
        "damage": card.damage,
        "counters": {kind: count for kind, count in counters.items() if count},
    }


if __name__ == "__main__":
    serve(Adapter())
