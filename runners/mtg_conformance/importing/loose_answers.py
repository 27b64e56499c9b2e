"""Queued answers for which no question is known. They are offered, as optional, to every step."""

import re
from collections import Counter

from mtg_conformance.importing import wording
from mtg_conformance.importing.answers import AGREED, DECLINED, SKIPS
from mtg_conformance.importing.left_out import NEEDS_ORACLE, LeftOut
from mtg_conformance.importing.scenario import Body
from mtg_conformance.importing.stage import Stage
from mtg_conformance.terms import COLORS

_OFTEN = 20
# Words of a card that may have a player choose.
_ASKS = re.compile(
    r"\b(may (cast|play|put|have|pay|reveal|look|exile|attach|return)"
    r"|choose|chooses|choice|discards?|sacrifices? (?!~|it\b)|search|scry|surveil|look at"
    r"|unless|up to|any number|proliferate|put (a|an|two|one)\b.* from"
    r"|(return|exile|tap) (a|an|two)\b)"
)
# Two triggers that share none of these words are taken not to come at once.
_EVENTS = re.compile(
    r"enters?|attack|block|cast|upkeep|end step|damage|life|draw|dies?|leaves?|graveyard|combat"
)
_LEAVING = ("die", "dies", "leave", "leaves", "graveyard")
# Words that move the turns about, or leave something to chance or to a requirement.
_BEYOND_PAPER = re.compile(
    r"extra turn|additional (combat|beginning|upkeep)|skips? |end the turn|if able|able to block|goad"
    r"|you control target (player|opponent)|flip|\broll|at random"
)
# Keywords and the like whose prompts in XMage are its own, so that only an engine can tell what they answer.
_PROMPTS_OF_ITS_OWN = re.compile(
    r"\b(assist|bargain|casualty|convoke|delve|disturb|emerge|gift|improvise|mutate|offering"
    r"|offspring|prototype|replicate|riot|ripple|splice|spree|squad|tiered|tribute|unleash|waterbend|venture"
    r"|vote|piles?|and/or \{|card name|ring tempts|initiative|sticker)\b"
)


def offer(stage: Stage) -> None:
    choices = [
        choice | {"by": player, "optional": True} | ({"times": times} if times > 1 else {})
        for player, seat in stage.seats.items()
        for answer, times in Counter([*seat.choices, *seat.targets]).items()
        for choice in _readings(stage, answer)
    ]
    # XMage's computer player says yes, also to what cannot be done and so is no question to the oracle.
    says_yes = not stage.scenario.strict and re.search(r"\bmay\b", stage.opening.text)
    habits: list[Body] = [{"may": True, "optional": True, "times": _OFTEN}] if says_yes else []
    # It also puts in order the effects that add counters to what enters, which the oracle just adds up.
    habits += [
        {"pick": [name], "optional": True, "times": _OFTEN}
        for name, card in stage.opening.cards.items()
        if not stage.scenario.strict
        and re.search("enters? with an additional", wording.whole_text(card))
        and sum(each.card is card for each in stage.opening.entries) == 1
    ]
    for step in stage.script.steps:
        offered = choices + habits if step.keys() & {"resolve", "advance", "attack", "block"} else choices
        if offered and "expect" not in step:
            step["choices"] = [*step.get("choices", ()), *offered]
    if choices and "first_turn" in stage.position:
        stage.draft["start"]["choices"] = [*stage.draft["start"].get("choices", ()), *choices]


def _readings(stage: Stage, answer: str) -> list[Body]:
    board = stage.board
    if answer in ("Yes", "No", AGREED, DECLINED):
        return [{"may": answer in ("Yes", AGREED)}]
    if answer.lower() in COLORS:
        return [{"color": answer.lower()}]
    if re.fullmatch(r"X=\d+", answer):
        return [{"number": int(answer[2:])}]
    if answer in SKIPS:
        return [{"targets": []}, {"pick": []}]
    answer = answer.partition("*")[0]  # a replacement effect goes by its source, and then its text
    named = [stage.naming.meant(name, [*board.players.values(), *board.placed]) for name in answer.split("^")]
    if not all(named):
        return []
    references = [board.spelled(each[0]) if "@" in answer else board.names[each[0]] for each in named]
    return [{"targets": references}, {"pick": list(references)}]


def check_placeable(stage: Stage) -> None:
    """With no engine, an answer must be the only one of its kind, and no choice may be left open."""
    text, board = stage.opening.text, stage.board
    if beyond := _BEYOND_PAPER.search(text) or _PROMPTS_OF_ITS_OWN.search(text):
        raise LeftOut(NEEDS_ORACLE, f'a card says "{beyond[0].strip()}"')
    for player, seat in stage.seats.items():
        if 0 < len(seat.targets) < len(stage.scenario.seats[player].targets):
            raise LeftOut(NEEDS_ORACLE, "whose targets are queued")
        answers = [*seat.choices, *seat.targets]
        kinds = Counter(next(iter(reading)) for each in set(answers) for reading in _readings(stage, each))
        if (
            seat.modes
            or not all(_readings(stage, each) for each in answers)
            or max(kinds.values(), default=0) > 1
        ):
            raise LeftOut(NEEDS_ORACLE, "which question an answer is for")
        if "may" in kinds and not re.search(r"\b(may|unless)\b", text):
            raise LeftOut(NEEDS_ORACLE, "which question an answer is for")
        for name in (name for each in answers for name in each.split("^") if name not in board.players):
            namesakes = stage.naming.meant(name, board.placed)
            if len({(board.placed[it]["owner"], board.placed[it]["zone"]) for it in namesakes}) > 1 or (
                namesakes and (answers.count(name) > 1 or "copy" in text)
            ):
                raise LeftOut(NEEDS_ORACLE, f"which object {name} is")
    blockers = Counter((it.moment, it.targets) for it in stage.scenario.commands if it.kind == "block")
    if blockers and (max(blockers.values()) > 1 or "trample" in text):
        raise LeftOut(NEEDS_ORACLE, "how combat damage is assigned")
    if not stage.scenario.strict and _may_leave_a_choice_open(stage):
        raise LeftOut(NEEDS_ORACLE, "the choices that are left to XMage's computer player")


def _may_leave_a_choice_open(stage: Stage) -> bool:
    entries = [each for each in stage.opening.entries if each.zone != "library"]
    lines = [line for each in entries for line in wording.whole_text(each.card).splitlines()]
    triggers = [found[0] for line in lines for found in re.finditer(r"\b(when|whenever|at the)\b.*", line)]
    events = [
        "leaves" if word in _LEAVING else word.rstrip("s")
        for trigger in triggers
        for word in set(_EVENTS.findall(trigger.partition(",")[0])) or ["something else"]
    ]
    return (
        any(map(_ASKS.search, lines))
        or len(set(events)) < len(events)
        or any("target" in trigger for trigger in triggers)
        or sum(bool(re.search("instead|prevent", line)) for line in lines) > 1
        or ("any color" in stage.opening.text and any("activate" in step for step in stage.script.steps))
    )
