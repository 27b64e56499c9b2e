"""The runner's actions as the engine's moves."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product

from mtg_conformance.adapters.phase import questions
from mtg_conformance.adapters.phase.game import Data, Game, Rejected, recorded_targets
from mtg_conformance.adapters.phase.observing import observe
from mtg_conformance.protocol import Action, Ask, Question, Unsupported

_FACE_DOWN = ("morph", "megamorph", "disguise")
# The engine offers these whenever it holds them to be legal. Of other costs, silence proves nothing.
_KNOWN_COSTS = frozenset(
    {"kicker", "multikicker", "buyback", "flashback", "evoke", "overload", "disturb", *_FACE_DOWN}
)
# Each has a move of its own, which names the creature that is returned.
_BY_RETURNING = {"sneak": "CastSpellAsSneak", "web-slinging": "CastSpellAsWebSlinging"}
# The engine has these special actions among a card's abilities. Each is known by a word in it.
_AS_ABILITIES = {"plot": "'plotted'", "suspend": "'time'"}
_PAYMENTS_TRIED = 64

# A source, its ability's index, and the colour to choose. What helps to pay has no ability.
_Tapping = tuple[int, int | None, str | None]


def take(game: Game, action: Action, ask: Ask) -> None:
    """Raises Rejected, perhaps with the action half done."""
    if action["kind"] == "begin":
        game.move(game.active, "SelectCards", cards=[])
        return
    seat = game.seat(action["player"])
    game.resolving = None
    if action["kind"] == "pass":
        game.resolving = next((entry["source_id"] for entry in reversed(game.live.stack())), None)
        game.move(seat, "PassPriority")
    elif action["kind"] == "concede":
        game.move(seat, "Concede", player_id=seat)
    elif "pay" in action:
        _pay_and_announce(game, action, ask)
    else:
        _Announcement(game, action, ask).make()


def _pay_and_announce(game: Game, action: Action, ask: Ask) -> None:
    """The action names the sources but not their abilities or colours. Some way of tapping them must do."""
    rejection = Rejected("a source to pay with has no mana ability")
    sources = [list(_tappings(game, game.number(each), action.get("costs", []))) for each in action["pay"]]
    if not all(sources) and game.says(game.number(action["object"]), "waterbend"):
        raise Unsupported("the adapter cannot ask phase.rs to tap permanents for waterbending", "waterbend")
    ways = product(*sources)
    # A spell with modes is never offered payment by hand, so its mana has to be in the pool.
    for tried, (way, pool_first) in enumerate((way, first) for way in ways for first in (False, True)):
        if tried == 2 * _PAYMENTS_TRIED:
            raise Unsupported("there are too many ways to tap these sources")
        try:
            with game.undone_if_rejected():
                if _Announcement(game, action, ask, way).make(pool_first):
                    raise Rejected("the engine tapped other sources than those named")
                return
        except Rejected as error:
            rejection = error
    raise rejection


def _tappings(game: Game, source: int, costs: list[str]) -> Iterator[_Tapping]:
    data = game.find(source)
    if data is None:
        return
    types = data["card_types"]["core_types"] if data["zone"] == "Battlefield" else []
    if "convoke" in costs and "Creature" in types:
        yield from ((source, None, color) for color in (*data["color"], "Colorless"))
        return
    if ("improvise" in costs and "Artifact" in types) or ("delve" in costs and data["zone"] == "Graveyard"):
        yield source, None, "Colorless"
        return
    for index, ability in enumerate(data["abilities"]):
        if ability.get("is_mana_ability"):
            for color in ability["effect"].get("produced", {}).get("color_options") or [None]:
                yield source, index, color


class _Announcement:
    """One cast, activation or play. The engine prompts for its parts in an order of its own."""

    def __init__(self, game: Game, action: Action, ask: Ask, tappings: Sequence[_Tapping] = ()) -> None:
        self.game, self.action, self.ask = game, action, ask
        self.tappings = [each for each in tappings if each[1] is not None]
        self.helpers = [each for each in tappings if each[1] is None]
        self.seat = game.seat(action["player"])
        self.number = game.resolving = game.number(action["object"])
        self.costs = list(action.get("costs", ()))
        self.targets = [game.target(target) for target in action.get("targets", ())]
        self.prompted: set[str] = set()
        self.added_mana = False

    def make(self, pool_first: bool = False) -> bool:
        """Returns whether the engine tapped anything of its own choosing for mana."""
        before = {entry["id"] for entry in self.game.live.stack()}
        if self.tappings and (pool_first or self.action["kind"] != "cast"):
            # Only a spell can be paid for by hand. For the rest, the pool is filled first.
            self._tap()
            if len(self.game.live.stack()) != len(before):
                raise Unsupported("tapping a named source does more than add mana")
        self._begin()
        while self._answer(*self.game.prompt()):
            pass
        made = [
            entry
            for entry in self.game.live.stack()
            if entry["id"] not in before and entry["kind"]["type"] != "TriggeredAbility"
        ]
        if self.game.prompt()[0] not in ("Priority", "GameOver", *questions.PROMPTS):
            raise questions.unknown(self.game.prompt()[0])
        if self.helpers:
            raise Unsupported("phase.rs did not offer to pay by hand, so nothing could help")
        self._check(made[0] if made else None)
        return self.added_mana

    def _move(self, kind: str, **data: object) -> None:
        events = self.game.move(self.seat, kind, **data)
        self.added_mana |= any(
            event["type"] == "ManaAdded" and event["data"]["source_id"] != self.number for event in events
        )

    def _tap(self) -> None:
        waiting = self.game.prompt()[0]
        for source, index, color in self.tappings:
            self.game.move(self.seat, "ActivateAbility", source_id=source, ability_index=index)
            if color and self.game.prompt()[0] == "ChooseManaColor":
                self.game.move(self.seat, "ChooseManaColor", choice={"type": "SingleColor", "data": color})
            if self.game.prompt()[0] != waiting:
                raise Unsupported("tapping a named source does more than add mana")
        self.tappings.clear()

    def _help(self) -> None:
        for helper, _, color in self.helpers:
            self.game.move(self.seat, "TapForConvoke", object_id=helper, mana_type=color)  # for all three
            self.costs = [cost for cost in self.costs if cost not in ("convoke", "improvise", "delve")]
        self.helpers.clear()

    def _begin(self) -> None:
        card = self.game.find(self.number)
        if card is None:
            raise Rejected("the object no longer exists")
        half = self.action.get("half")
        if half and half not in self.game.halves.get(self.number, ()):
            raise Unsupported(f"there is no rules text for {half}; give a card file that has it", half)
        match self.action["kind"]:
            case "cast":
                self._cast(card)
            case "special":
                self._special(self.action["name"], card)
            case "play":
                self._move("PlayLand", object_id=self.number, card_id=card["card_id"])
            case "turn_face_up" if self.costs:
                raise Unsupported("phase.rs cannot be told which cost turns a permanent face up")
            case "turn_face_up":
                self._move("TurnFaceUp", object_id=self.number, x=self.action.get("x", 0))
                self.prompted.add("ChooseXValue")
            case _:
                self._activate(card)

    def _cast(self, card: Data) -> None:
        mode = {"type": "Manual" if self.tappings or self.helpers else "Auto"}
        spell = {"card_id": card["card_id"], "payment_mode": mode}
        if keyword := next(filter(self._uses, _BY_RETURNING), None):
            creature = self._creature_to_return(_BY_RETURNING[keyword], "hand_object", keyword)
            self._move(_BY_RETURNING[keyword], hand_object=self.number, creature_to_return=creature, **spell)
        else:
            self._move("CastSpell", object_id=self.number, targets=[], **spell)

    def _special(self, name: str, card: Data) -> None:
        if name == "foretell":
            self._move("Foretell", object_id=self.number, card_id=card["card_id"])
        elif name == "unlock":
            self._move(
                "UnlockRoomDoor", object_id=self.number, door="Right" if self._second_half() else "Left"
            )
        elif name in _AS_ABILITIES:
            unworded = (each for each in enumerate(card["abilities"]) if not each[1]["description"])
            index = next(
                (place for place, each in unworded if _AS_ABILITIES[name] in str(each).lower()), None
            )
            if index is None:
                raise Rejected(f"the engine does not offer to {name} it")
            self._move("ActivateAbility", source_id=self.number, ability_index=index)
        else:
            raise Unsupported(f"the adapter cannot ask phase.rs for the special action {name}", name)

    def _activate(self, card: Data) -> None:
        abilities = [
            (index, each) for index, each in enumerate(card["abilities"]) if each["kind"] == "Activated"
        ]
        # Those of basic land types come first. They are the mana abilities without a text.
        abilities.sort(key=lambda pair: not (pair[1].get("is_mana_ability") and not pair[1]["description"]))
        place = self.action.get("ability", 1)
        keywords = {name for each in card["keywords"] for name in ([each] if isinstance(each, str) else each)}
        if "Crew" in keywords:  # The engine has a move of its own for it. Only cycling is printed after it.
            crew = sum(each.get("activation_zone") != "Hand" for _, each in abilities) + 1
            if place == crew:
                self._move("CrewVehicle", vehicle_id=self.number, creature_ids=[])
                return
            place -= place > crew
        if 0 < place <= len(abilities):
            index, ability = abilities[place - 1]
            if (ability.get("cost") or {}).get("type") == "NinjutsuFamily":
                creature = self._creature_to_return("ActivateNinjutsu", "ninjutsu_object_id", "ninjutsu")
                self._move("ActivateNinjutsu", ninjutsu_object_id=self.number, creature_to_return=creature)
            else:
                self._move("ActivateAbility", source_id=self.number, ability_index=index)
        elif keywords & {"Saddle", "Station"}:
            raise Unsupported("phase.rs does not count this keyword among the activated abilities")
        elif place > 0 and card["zone"] != "Battlefield":
            # Those that a granted keyword stands for are not listed, and are numbered after the rest.
            index = len(card["abilities"]) + place - len(abilities) - 1
            self._move("ActivateAbility", source_id=self.number, ability_index=index)
        else:
            raise Rejected(f"the object has no activated ability number {self.action.get('ability', 1)}")

    def _creature_to_return(self, move: str, card_field: str, keyword: str) -> int:
        """It is part of the move, so the options come from the engine's legal moves."""
        moves = [each.to_dict() for each in self.game.live.actions()]
        able = [
            self.game.object_id(each["data"]["creature_to_return"])
            for each in moves
            if each["type"] == move and each["data"][card_field] == self.number
        ]
        if not able:
            raise Rejected(f"the engine does not offer {keyword}")
        question = Question(kind="pick", by=self.action["player"], source=self.action["object"])
        question.update({"options": able, "min": 1, "max": 1, "board": observe(self.game)})
        while (answer := self.ask(question)) not in [[each] for each in able]:
            question = question | {"refused": True}
        return next(self.game.number(each) for each in able if [each] == answer)

    def _answer(self, prompt: str, data: Data) -> bool:
        """Answer a prompt that is part of the announcement, or return False."""
        action = self.action
        match prompt:
            case "TargetSelection":
                questions.choose_targets(self.game, self.targets, self._slots(), self._move)
            case "EquipTarget" if self.targets:
                self._move("Equip", equipment_id=self.number, target_id=self.targets[0].get("Object", 0))
            case "ModeChoice" | "AbilityModeChoice" if "modes" in action and "modes" not in self.prompted:
                self.prompted.add("modes")
                self._move("SelectModes", indices=[mode - 1 for mode in action["modes"]])
            case "ChooseXValue" if "x" in action:
                self._move("ChooseX", value=action["x"])
            case "DistributeAmong" if "divide" in action:
                shares = [[self.game.target(name), share] for name, share in action["divide"].items()]
                self._move("DistributeAmong", distribution=shares)
            case "ModalFaceChoice":
                self._move("ChooseModalFace", back_face=self._second_half())
            case "CastOffer" if data["kind"]["type"] == "Adventure":
                self._move("ChooseAdventureFace", creature=not self._second_half())
            case "AlternativeCastChoice":
                keyword = data["keyword"]["type"].lower()
                wanted = self._uses(*(_FACE_DOWN if keyword == "facedown" else (keyword,)))
                self._move("ChooseAlternativeCast", choice={"type": "Alternative" if wanted else "Normal"})
            case "OptionalCostChoice" if self._is_worded(data["cost"]):
                questions.settle(self.game, self.ask)
            case "OptionalCostChoice":
                kicker = data["cost"]["type"] == "Kicker"
                wanted = self._uses("kicker", "multikicker") if kicker else self._uses(*self.costs)
                self._move("DecideOptionalCost", pay=wanted)
            case "PhyrexianPayment":
                self._pay_phyrexian([each["options"]["type"] for each in data["shards"]])
            case "ManaPayment":
                self._pay_by_hand()
            case "ManaSourceSelection":
                raise Rejected("the pool and the lands do not cover the cost")
            case "ModeChoice" | "ChooseXValue" | "DistributeAmong" | "PayCost" | "CrewVehicle":
                questions.settle(self.game, self.ask)
            case "CollectEvidenceChoice":
                questions.settle(self.game, self.ask)
            case _:
                return False
        self.prompted.add(prompt)
        return True

    def _is_worded(self, cost: Data) -> bool:
        """An additional cost without a keyword is asked about, where the others are named in the action."""
        spelled_out = self.game.says(self.number, "as an additional cost to cast this spell, ")
        return spelled_out and cost["type"] != "Kicker" and not self.costs

    def _pay_by_hand(self) -> None:
        self._tap()
        self._help()
        try:
            self._move("PassPriority")
        except Rejected:
            if "pay" not in self.action:
                self.game.check_payment_is_automatic(self.seat)
            raise

    def _pay_phyrexian(self, options: list[str]) -> None:
        """Mana is paid where it can be, unless no source is to pay."""
        either = ("PayLife",) if self.action.get("pay") == [] else ("PayMana", "PayLife")
        ways = {"LifeOnly": ("PayLife",), "ManaOrLife": either}
        routes = product(*(ways.get(option, ("PayMana",)) for option in options))
        *cheaper, last = sorted(routes, key=lambda route: route.count("PayLife"))
        for route in cheaper:
            with suppress(Rejected):
                return self._move("SubmitPhyrexianChoices", choices=[{"type": way} for way in route])
        return self._move("SubmitPhyrexianChoices", choices=[{"type": way} for way in last])

    def _slots(self) -> list[list[Data]]:
        return [[self.game.target(name) for name in slot] for slot in self.action.get("slots", ())]

    def _second_half(self) -> bool:
        return self.action.get("half") in self.game.halves.get(self.number, [])[1:]

    def _uses(self, *keywords: str) -> bool:
        used = next((cost for cost in self.costs if cost in keywords), None)
        if used:
            self.costs.remove(used)
        return used is not None

    def _check(self, entry: Data | None) -> None:
        """Where only one way is legal the engine takes it unasked, whatever the action said."""
        action, card = self.action, self.game.find(self.number)
        recorded = recorded_targets(entry) if entry else []
        if entry and (variant := entry["kind"]["data"].get("casting_variant", "Normal")) != "Normal":
            name = (variant if isinstance(variant, str) else next(iter(variant))).lower()
            asked = "AlternativeCastChoice" in self.prompted
            if name == "facedown" and not asked and not self._uses(*_FACE_DOWN):
                raise Rejected("the engine could only cast it face down")
            if name in _KNOWN_COSTS - {"flashback"} and not asked and name not in self.costs:
                raise Rejected(f"the engine could only cast it with {name}")
            self._uses(name)
        if unknown := set(self.costs) - _KNOWN_COSTS:
            raise Unsupported(f"the adapter cannot ask phase.rs for {', '.join(sorted(unknown))}")
        if self.costs:
            raise Rejected(f"the engine did not offer {', '.join(self.costs)}")
        if action.get("x") and "ChooseXValue" not in self.prompted:
            if "PayCost" in self.prompted:
                raise Unsupported("phase.rs takes X from what is paid, and cannot be told it", "x")
            raise Rejected("the engine did not offer a value for X")
        turned_over = "disturb" in action.get("costs", ())
        casts_half = "half" in action and action["kind"] != "special" and not turned_over
        if casts_half and card and not card["face_down"] and card["name"] != action["half"]:
            raise Rejected(f"the engine took the half {card['name']}")
        wanted = [each for place, each in enumerate(self.targets) if each not in self.targets[:place]]
        if "TargetSelection" not in self.prompted and recorded != wanted:
            names = ", ".join(self.game.target_id(target) for target in recorded) or "none"
            raise Rejected(f"the engine recorded other targets: {names}")
