"""The engine's prompts as the runner's questions, and the answers as moves."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from functools import partial
from typing import Any

from mtg_conformance.adapters.phase.game import Data, Game, Rejected
from mtg_conformance.adapters.phase.observing import observe
from mtg_conformance.protocol import Ask, Id, Question, QuestionKind, Unsupported

Move = Callable[..., object]

_KEYWORD_TRIGGER = re.compile(r"cr 702\S* ([a-z ]+?) ?[0-9]* —")  # how the engine describes one


class _Prompt:
    """One try at answering what the engine waits for."""

    def __init__(self, game: Game, ask: Ask, data: Data, refused: bool) -> None:
        self.game, self.data = game, data
        self.move = partial(game.move, data["player"])
        self.asked = False
        self._ask, self._refused = ask, refused

    def ask(self, kind: QuestionKind, source: int | None = None, **details: Any) -> Any:
        question = Question(kind=kind, by=self.game.players[self.data["player"]], board=observe(self.game))
        source = source or self.data.get("source_id") or self.game.resolving
        if source and kind not in ("attack", "block", "keep"):
            question["source"] = self.game.object_id(self.game.originals.get(source, source))
        if self._refused and not self.asked:
            question["refused"] = True
        question.update(details)  # type: ignore[typeddict-item]
        self.asked = True
        return self._ask(question)

    def choose(
        self, kind: QuestionKind, options: list[Data], least: int, most: int, **details: Any
    ) -> list[Data]:
        """Ask for some of the engine's options, which are objects or players."""
        ids = [self.game.target_id(option) for option in options]
        least, most = min(least, len(ids)), min(most, len(ids))
        answer = self.ask(kind, options=ids, min=least, max=most, **details)
        if not least <= len(answer) <= most or any(answer.count(each) > ids.count(each) for each in answer):
            raise Rejected("the answer is outside the engine's options")
        return [options[ids.index(each)] for each in answer]

    def pick(
        self, numbers: list[int], least: int, most: int, kind: QuestionKind = "pick", **details: Any
    ) -> list[int]:
        chosen = self.choose(kind, [{"Object": number} for number in numbers], least, most, **details)
        return [each["Object"] for each in chosen]

    def arrange(self, cards: list[int]) -> list[int]:
        """Cards that go back on a library stay as they were unless the script says otherwise."""
        if len(cards) < 2:
            return cards
        return self.pick(
            cards, len(cards), len(cards), "order", default=list(map(self.game.object_id, cards))
        )


def settle(game: Game, ask: Ask) -> None:
    """Get past the present prompt, asking again for as long as the engine rejects the answer."""
    name, data = game.prompt()
    if name not in PROMPTS:
        raise unknown(name)
    refused = False
    while True:
        prompt = _Prompt(game, ask, data, refused)
        try:
            with game.undone_if_rejected():
                return PROMPTS[name](prompt)
        except Rejected as rejection:
            if not prompt.asked:
                raise RuntimeError(f"phase.rs rejected the only answer to {name}: {rejection}") from None
            refused = True


def unknown(prompt: str) -> Unsupported:
    return Unsupported(f"the adapter has no question for phase.rs's prompt {prompt}")


def choose_targets(game: Game, targets: list[Data], groups: list[list[Data]], move: Move) -> None:
    """Fill the engine's slots, one for each possible target, skipping optional ones that do not fit."""
    name, data = game.prompt()
    left, count = list(targets), len(data["target_slots"])
    one_each = len(groups) == count and all(len(group) <= 1 for group in groups)
    slot = -1
    while data["selection"]["current_slot"] > slot:
        slot, legal = data["selection"]["current_slot"], data["selection"]["current_legal_targets"]
        fits = bool(groups[slot]) if one_each else bool(left) and left[0] in legal
        if not fits and not data["target_slots"][slot]["optional"]:
            raise Rejected(
                "the engine does not offer that target" if left else "the engine wants another target"
            )
        move("ChooseTarget", target=left.pop(0) if fits else None)
        following, data = game.prompt()
        if following != name:
            break
    if left:
        raise Rejected(f"the engine does not offer {game.target_id(left[0])} as a target")


def _targets(prompt: _Prompt) -> None:
    game, slots = prompt.game, prompt.data["target_slots"]
    options = list(dict.fromkeys(game.target_id(each) for slot in slots for each in slot["legal_targets"]))
    least = sum(not slot["optional"] for slot in slots)
    answer = prompt.ask("targets", options=options, min=least, max=len(slots))
    choose_targets(game, [game.target(each) for each in answer], [], prompt.move)


def _new_targets(prompt: _Prompt, current: list[Data], legal: list[Data], source: int | None) -> list[Data]:
    game = prompt.game
    options = list(dict.fromkeys(map(game.target_id, current + legal)))
    stay, count = list(map(game.target_id, current)), len(current)
    answer = prompt.ask("targets", source, options=options, min=count, max=count, default=stay)
    if len(answer) != count:
        raise Rejected("the number of targets cannot change")
    return [game.target(each) for each in answer]


def _copy_targets(prompt: _Prompt) -> None:
    slots = prompt.data["target_slots"]
    current = [slot["current"] for slot in slots if slot.get("current")]
    if len(current) < len(slots):
        raise unknown("CopyRetarget for a copy without targets")
    legal = [each for slot in slots for each in slot["legal_alternatives"]]
    for old, new in zip(current, _new_targets(prompt, current, legal, None), strict=True):
        prompt.move("ChooseTarget", target=None if new == old else new)


def _retarget(prompt: _Prompt) -> None:
    targets = _new_targets(prompt, prompt.data["current_targets"], prompt.data["legal_new_targets"], None)
    prompt.move("RetargetSpell", new_targets=targets)


def _declared(prompt: _Prompt, kind: QuestionKind, able: list[int]) -> list[list[Id]]:
    options = [prompt.game.object_id(number) for number in able]
    return prompt.ask(kind, options=options, min=0, max=len(able)) if able else []


def _pay_to_fight(prompt: _Prompt) -> None:
    if prompt.game.prompt()[0] == "CombatTaxPayment":
        prompt.move("PayCombatTax", accept=True)


def _defender_id(game: Game, defender: Data) -> Id:
    return (
        game.players[int(defender["data"])]
        if defender["type"] == "Player"
        else game.object_id(defender["data"])
    )


def _attack(prompt: _Prompt) -> None:
    game, data = prompt.game, prompt.data
    defenders = {_defender_id(game, each): each for each in data["valid_attack_targets"]}
    pairs = _declared(prompt, "attack", data["valid_attacker_ids"])
    if any(
        game.number(one) not in data["valid_attacker_ids"] or other not in defenders for one, other in pairs
    ):
        raise Rejected("the engine does not offer that attack")
    prompt.move("DeclareAttackers", attacks=[[game.number(one), defenders[other]] for one, other in pairs])
    _pay_to_fight(prompt)


def _block(prompt: _Prompt) -> None:
    pairs = _declared(prompt, "block", prompt.data["valid_blocker_ids"])
    blocks = [list(map(prompt.game.number, pair)) for pair in pairs]
    if any(other not in prompt.data["valid_block_targets"].get(str(one), ()) for one, other in blocks):
        raise Rejected("the engine does not offer that block")
    prompt.move("DeclareBlockers", assignments=blocks)
    _pay_to_fight(prompt)


def _assigned(
    prompt: _Prompt, source: int | None, options: list[Id], amount: int, sole: bool
) -> dict[Id, int]:
    only = {"default": {options[0]: amount}} if sole or len(options) == 1 else {}
    answer: dict[Id, int] = prompt.ask("assign", source, options=options, amount=amount, **only)
    if any(share < 0 or (share and name not in options) for name, share in answer.items()):
        raise Rejected("the engine does not offer that recipient")
    return {name: answer.get(name, 0) for name in options}


def _attacker_damage(prompt: _Prompt) -> None:
    game, data = prompt.game, prompt.data
    if "AsThoughUnblocked" in data.get("assignment_modes", ()) and prompt.ask("may", data["attacker_id"]):
        prompt.move("AssignCombatDamage", mode="AsThoughUnblocked", assignments=[], trample_damage=0)
        return
    blockers = [game.object_id(each["blocker_id"]) for each in data["blockers"]]
    beyond = [_defender_id(game, data["attack_target"])] if data.get("trample") else []
    behind = [game.players[data["pw_controller"]]] if data.get("pw_controller") is not None else []
    # By the engine's own measure of lethal damage, none is left to trample over a lone blocker.
    sole = len(blockers) == 1 and data["total_damage"] <= data["blockers"][0]["lethal_minimum"]
    shares = _assigned(prompt, data["attacker_id"], blockers + beyond + behind, data["total_damage"], sole)
    prompt.move(
        "AssignCombatDamage",
        assignments=[[game.number(each), shares[each]] for each in blockers],
        trample_damage=sum(shares[each] for each in beyond),
        controller_damage=sum(shares[each] for each in behind),
    )


def _blocker_damage(prompt: _Prompt) -> None:
    game, data = prompt.game, prompt.data
    options = [game.object_id(number) for number in data["attackers"]]
    shares = _assigned(prompt, data["blocker_id"], options, data["total_damage"], sole=False)
    prompt.move("AssignBlockerDamage", assignments=[[game.number(each), shares[each]] for each in options])


def _divide(prompt: _Prompt) -> None:
    game = prompt.game
    options = [game.target_id(each) for each in prompt.data["targets"]]
    shares = _assigned(prompt, None, options, prompt.data["total"], sole=False)
    prompt.move("DistributeAmong", distribution=[[game.target(each), shares[each]] for each in options])


def _place_in_text(game: Game, trigger: Data) -> tuple[int, str]:
    """Its line of the card's text, or -1. The engine's own list has those of keywords last."""
    lines = [line for text in game.texts.get(trigger["source_id"], ()) for line in text.lower().splitlines()]
    said = trigger["description"].lower().replace("~", trigger["source_name"].lower())
    if keyword := _KEYWORD_TRIGGER.match(said):
        places = [place for place, line in enumerate(lines) if keyword[1] in line]
    else:
        places = [lines.index(line) for line in get_close_matches(said, lines, n=1)]
    return min(places, default=-1), said


def _order_triggers(prompt: _Prompt) -> None:
    game, triggers = prompt.game, prompt.data["triggers"]
    printed = sorted((_place_in_text(game, each), index) for index, each in enumerate(triggers))
    sources: list[Id | None] = [game.object_id(triggers[index]["source_id"]) for _, index in printed]
    numbers = [sorted({place for place, _ in printed}).index(place) + 1 for place, _ in printed]
    # Without the numbers, a case that needs them is unsupported.
    unplaced = [source for (place, _), source in zip(printed, sources, strict=True) if place[0] < 0]
    known: Data = {} if any(sources.count(each) > 1 for each in unplaced) else {"abilities": numbers}
    answer = prompt.ask("order", options=list(sources), min=len(sources), max=len(sources), **known)
    order = []
    for entry in answer:
        place = entry - 1 if isinstance(entry, int) else sources.index(entry) if entry in sources else -1
        if len(answer) != len(sources) or not 0 <= place < len(sources) or sources[place] is None:
            raise Rejected("these are not the engine's triggers")
        order.append(printed[place][1])
        sources[place] = None
    prompt.move("OrderTriggers", order=order[::-1])  # The engine lists first what goes on the stack first.
    # As a convenience the engine would use this order the next time without asking.
    prompt.move("SetTriggerOrderTemplate", op={"type": "ClearAll"})


def _replacement(prompt: _Prompt) -> None:
    sources = [each["source_id"] for each in prompt.data["candidates"]]
    if prompt.data["kind"]["type"] == "OptionalBranch":
        index = 0 if prompt.ask("may", sources[0]) else 1
    else:
        index = sources.index(prompt.pick(list(dict.fromkeys(sources)), 1, 1)[0])
    prompt.move("ChooseReplacement", index=index)


def _modes(prompt: _Prompt) -> None:
    modal, barred = prompt.data["modal"], prompt.data.get("unavailable_modes", ())
    options = [index + 1 for index in range(modal["mode_count"]) if index not in barred]
    answer = prompt.ask("modes", options=options, min=modal["min_choices"], max=modal["max_choices"])
    prompt.move("SelectModes", indices=[mode - 1 for mode in answer])


def _named(prompt: _Prompt) -> None:
    data, options = prompt.data, prompt.data["options"]
    what = data["choice_type"] if isinstance(data["choice_type"], str) else next(iter(data["choice_type"]))
    source = (
        data.get("source", {}).get("prompt", {}).get("identity", {}).get("reference", {}).get("object_id")
    )
    if what == "Color":
        choice = prompt.ask("color", source, options=[each.lower() for each in options]).capitalize()
    elif what in ("Opponent", "Player"):
        choice = str(prompt.choose("pick", [{"Player": int(each)} for each in options], 1, 1)[0]["Player"])
    elif what == "NumberRange":
        choice = str(prompt.ask("number", source, min=int(options[0]), max=int(options[-1])))
    elif what == "CardName":
        choice = prompt.ask("name", source)
        if not any(choice in names for names in prompt.game.halves.values()):
            raise Unsupported("phase.rs is given only the position's cards, and knows no other name", choice)
    elif what == "Labeled":
        choice = prompt.ask("option", source, options=options)
    elif what.endswith("Type"):
        choice = prompt.ask("type", source).title()
    else:
        raise unknown(f"NamedChoice of {what}")
    prompt.move("ChooseOption", choice=choice)


def _mana_color(prompt: _Prompt) -> None:
    choice = prompt.data["choice"]
    if choice["type"] != "SingleColor":
        raise unknown(f"ChooseManaColor of {choice['type']}")
    color = prompt.ask("color", options=[each.lower() for each in choice["data"]["options"]])
    prompt.move("ChooseManaColor", choice={"type": "SingleColor", "data": color.capitalize()})


def _select_cards(prompt: _Prompt, key: str = "cards") -> None:
    data = prompt.data
    most = data.get("count") or data.get("max") or 1
    least = data.get("min_count", 0) if data.get("up_to") or data.get("optional") else most
    cards = prompt.pick(data[key], 0 if data.get("allows_partial_find") else least, most)
    to_library = data.get("effect_kind") == "PutAtLibraryPosition"
    prompt.move("SelectCards", cards=prompt.arrange(cards) if to_library else cards)


def _search(prompt: _Prompt) -> None:
    if (prompt.data.get("constraint") or {}).get("type") == "MatchEachFilter":
        raise unknown("SearchChoice for cards of several kinds at once")
    _select_cards(prompt)


def _from_zone(prompt: _Prompt) -> None:
    source = prompt.game.find(prompt.data["source_id"]) or {}
    if not prompt.data.get("up_to"):
        _select_cards(prompt)
    elif "CastCopyOfCard" in str(source.get("abilities")):  # "You may cast the copy", for each card.
        prompt.move("SelectCards", cards=[card for card in prompt.data["cards"] if prompt.ask("may")])
    else:
        raise unknown("ChooseFromZoneChoice, which may stand for `may` or for `pick`")


def _crew(prompt: _Prompt) -> None:
    able = prompt.data["eligible_creatures"]
    # With no creature named, the engine would take the move for the start of another activation.
    crew = prompt.pick(able, 1, len(able))
    prompt.move("CrewVehicle", vehicle_id=prompt.data["vehicle_id"], creature_ids=crew)


def _cast_offer(prompt: _Prompt) -> None:
    offer = prompt.data["kind"]
    if offer["type"] in ("Cascade", "Discover"):
        choice = "Cast" if prompt.ask("may", offer["source_id"]) else "Decline"
        prompt.game.resolving = offer["hit_card"]
        prompt.move(f"{offer['type']}Choice", choice={"type": choice})
        return
    if offer["type"] not in ("Madness", "Miracle"):
        raise unknown(f"CastOffer of {offer['type']}")
    number = prompt.game.resolving = offer["object_id"]
    if prompt.ask("may", number):
        card_id = prompt.game.live.object(number)["card_id"]
        prompt.move(f"CastSpellAs{offer['type']}", object_id=number, card_id=card_id)
    else:
        prompt.move("DecideOptionalEffect", accept=False)


def _scry(prompt: _Prompt) -> None:
    """Scry and surveil: the script picks what leaves the top, and the engine is told what stays."""
    cards = prompt.data["cards"]
    away = prompt.pick(cards, 0, len(cards))
    prompt.move("SelectCards", cards=prompt.arrange([card for card in cards if card not in away]))


def _dig(prompt: _Prompt) -> None:
    data, count = prompt.data, prompt.data["keep_count"]
    stay = data.get("kept_destination") == "Library" and count >= len(data["cards"])
    if stay and data["up_to"] and len(data["cards"]) == 1 and data.get("rest_destination") == "Graveyard":
        chosen = [] if prompt.ask("may") else data["cards"]  # as in exploring
    elif stay:
        chosen = prompt.arrange(data["cards"])
    else:
        chosen = prompt.pick(data["selectable_cards"], 0 if data["up_to"] else count, count)
    prompt.move("SelectCards", cards=chosen)


def _may(move: str, field: str, source: str = "source_id") -> Callable[[_Prompt], None]:
    def answer(prompt: _Prompt) -> None:
        prompt.move(move, **{field: prompt.ask("may", prompt.data.get(source))})

    return answer


def _unless(prompt: _Prompt) -> None:
    pay = prompt.ask("may")
    if pay and prompt.data["cost"]["type"] == "Mana":
        prompt.game.check_payment_is_automatic(prompt.data["player"])
    prompt.move("PayUnlessCost", pay=pay)


def _additional_cost(prompt: _Prompt) -> None:
    cost, spell = prompt.data["cost"], prompt.game.resolving or 0
    if cost["type"] == "Choice":  # To pay is to take the engine's first, which is never the mana.
        mana_first = prompt.game.says(spell, "this spell, pay {") and cost["data"][0]["type"] != "Mana"
        paying, other = ([2], [1]) if mana_first else ([1], [2])
        pay = prompt.ask("modes", options=[1, 2], min=1, max=1, default=other) == paying
    else:
        pay = prompt.ask("may", default=False)
    prompt.move("DecideOptionalCost", pay=pay)


def _evidence(prompt: _Prompt) -> None:
    cards = prompt.data["cards"]
    prompt.move("SelectCards", cards=prompt.pick(cards, 1, len(cards)))


def _untap(prompt: _Prompt) -> None:
    permanent = prompt.data["candidates"][0]
    # The card says "you may choose not to untap".
    prompt.move("ChooseUntap", object_id=permanent, untap=not prompt.ask("may", permanent))


def _legend(prompt: _Prompt) -> None:
    prompt.move("ChooseLegend", keep=prompt.pick(prompt.data["candidates"], 1, 1, "keep")[0])


def _one_object(prompt: _Prompt, key: str) -> None:
    prompt.move("ChooseTarget", target={"Object": prompt.pick(prompt.data[key], 1, 1)[0]})


def _aura_host(prompt: _Prompt) -> None:
    prompt.move("ChooseTarget", target=prompt.choose("pick", prompt.data["legal_targets"], 1, 1)[0])


def _damage_source(prompt: _Prompt) -> None:
    prompt.move("ChooseDamageSource", source=prompt.pick(prompt.data["options"], 1, 1)[0])


def _protector(prompt: _Prompt) -> None:
    seats = [{"Player": seat} for seat in prompt.data["candidates"]]
    chosen = prompt.choose("pick", seats, 1, 1, source=prompt.data["battle_id"])
    prompt.move("ChooseBattleProtector", protector=chosen[0]["Player"])


def _proliferate(prompt: _Prompt) -> None:
    eligible = prompt.data["eligible"]
    prompt.move("SelectTargets", targets=prompt.choose("pick", eligible, 0, len(eligible)))


def _number(prompt: _Prompt, move: str, field: str) -> None:
    prompt.move(move, **{field: prompt.ask("number", min=prompt.data["min"], max=prompt.data["max"])})


PROMPTS: dict[str, Callable[[_Prompt], None]] = {
    "DeclareAttackers": _attack,
    "DeclareBlockers": _block,
    "AssignCombatDamage": _attacker_damage,
    "AssignBlockerDamage": _blocker_damage,
    "DistributeAmong": _divide,
    "TriggerTargetSelection": _targets,
    "TargetSelection": _targets,
    "CopyRetarget": _copy_targets,
    "RetargetChoice": _retarget,
    "OrderTriggers": _order_triggers,
    "ReplacementChoice": _replacement,
    "ModeChoice": _modes,
    "AbilityModeChoice": _modes,
    "NamedChoice": _named,
    "ChooseManaColor": _mana_color,
    "ChooseXValue": partial(_number, move="ChooseX", field="value"),
    "PayAmountChoice": partial(_number, move="SubmitPayAmount", field="amount"),
    "OptionalEffectChoice": _may("DecideOptionalEffect", "accept"),
    "OpponentMayChoice": _may("DecideOptionalEffect", "accept"),
    "CommanderZoneChoice": _may("DecideOptionalEffect", "accept", source="commander_id"),
    "TributeChoice": _may("DecideOptionalEffect", "accept"),
    "ExertChoice": _may("ChooseExert", "exert", source="attacker"),
    "UnlessPayment": _unless,
    "OptionalCostChoice": _additional_cost,
    "CollectEvidenceChoice": _evidence,
    "UntapChoice": _untap,
    "ChooseLegend": _legend,
    "CopyTargetChoice": partial(_one_object, key="valid_targets"),
    "PopulateChoice": partial(_one_object, key="valid_tokens"),
    "ReturnAsAuraTarget": _aura_host,
    "DamageSourceChoice": _damage_source,
    "BattleProtectorChoice": _protector,
    "ProliferateChoice": _proliferate,
    "ScryChoice": _scry,
    "SurveilChoice": _scry,
    "ChooseFromZoneChoice": _from_zone,
    "SearchChoice": _search,
    "CrewVehicle": _crew,
    "CastOffer": _cast_offer,
    "DigChoice": _dig,
    "PayCost": partial(_select_cards, key="choices"),
    "ChooseUntapSubset": partial(_select_cards, key="group"),
    "WardSacrificeChoice": partial(_select_cards, key="permanents"),
    "UnlessBounceChoice": partial(_select_cards, key="permanents"),
    **dict.fromkeys(
        ("DiscardChoice", "DiscardToHandSize", "WardDiscardChoice", "ConniveDiscard"), _select_cards
    ),
    **dict.fromkeys(("EffectZoneChoice", "RevealChoice", "ManifestDreadChoice"), _select_cards),
}
