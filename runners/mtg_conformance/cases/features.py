"""What a case needs of an engine, derived from the case."""

from collections.abc import Iterable, Iterator

from mtg_conformance.cases.designations import expected_designations, placed_designations
from mtg_conformance.cases.model import CHANCE_KINDS, LIBRARY_ENDS, Step, kind_of, trigger_number
from mtg_conformance.protocol import PlacedObject, Position

OF_INVENTED_CARDS = frozenset({"invented-cards", "structured-abilities"})
_OF_VERBS = {
    **{verb: (verb,) for verb in ("cast", "activate", "play", "concede", "pass")},
    "turn_face_up": ("turn-face-up",),
    "special": ("special-actions",),
    "resolve": ("pass",),
    "advance": ("pass",),
    "attack": ("pass", "attack"),
    "block": ("pass", "block"),
}
_OF_ANSWERS = {"bands": "bands", "name": "naming-cards", "option": "named-options"}
_OF_ANSWERS |= dict.fromkeys(CHANCE_KINDS, "chance")
_OF_EXPECTED_PLAYERS = {"emblems": "emblems"} | dict.fromkeys(LIBRARY_ENDS, "library-order")
_HELP_TO_PAY = frozenset({"convoke", "improvise", "delve"})


def features_needed(position: Position, steps: Iterable[Step]) -> frozenset[str]:
    """Names from terms.FEATURES. A pass that only hands priority to the next actor is checked when played."""
    needed = set(_of_position(position))
    for step in steps:
        needed.update(_OF_VERBS.get(step.verb, ()))
        if any(not choice.get("optional") for choice in step.choices):
            needed.add("choices")
        needed.update(_OF_ANSWERS[kind] for kind in map(kind_of, step.choices) if kind in _OF_ANSWERS)
        if "pay" in step.body:
            needed.update(_of_payment(step, position))
        for stated in step.value.get("players", {}).values() if step.verb == "expect" else ():
            needed.update(_OF_EXPECTED_PLAYERS[key] for key in stated if key in _OF_EXPECTED_PLAYERS)
        if any(expected_designations(step)):
            needed.add("designations")
        if any(trigger_number(each) for choice in step.choices for each in choice.get("order", ())):
            needed.add("trigger-order")
    return frozenset(needed)


def keywords_given(position: Position) -> set[str]:
    """Those that the position's tokens and stickers have."""
    marked = [each for each in position["objects"] if each["token"] or "stickers" in each]
    faces = [face["keywords"] for each in marked if each["token"] for face in each["card"]["faces"]]
    stickers = [sticker.get("keywords", []) for each in marked for sticker in each.get("stickers", ())]
    return set().union(*faces, *stickers)


def _of_payment(step: Step, position: Position) -> Iterator[str]:
    if not _HELP_TO_PAY.isdisjoint(cost.strip().lower() for cost in step.body.get("costs", ())):
        yield "payment-help"
    # Any engine can pay from the pool alone. The runner knows the symbols of a spell's cost, and no others.
    cards = (each["card"]["faces"] for each in position["objects"])
    if not step.body["pay"] and (
        step.verb != "cast"
        or any(not faces or any("/P}" in face["cost"] for face in faces) for faces in cards)
    ):
        yield "phyrexian-life"


def _of_position(position: Position) -> Iterator[str]:
    if any(placed_designations(position)):
        yield "designations"
    if "variant" in position:
        yield position["variant"]
    if len(position["players"]) > 2:
        yield "multiplayer"
    if "first_turn" in position:
        yield "first-turn"
    if "time" in position:
        yield "day-and-night"
    if "range_of_influence" in position:
        yield "range-of-influence"
    if "attack_multiple_players" in position:
        yield "one-defender"
    for player in position["players"]:
        if player["mana"]:
            yield "mana-pool"
        if "counters" in player:
            yield "player-counters"
        if "emblems" in player:
            yield "emblems"
        if "speed" in player:
            yield "speed"
    if timestamps := [each["timestamp"] for each in position["objects"] if each["timestamp"]]:
        yield "timestamps"
        if len(set(timestamps)) < len(timestamps):
            yield "simultaneous-timestamps"
    for each in position["objects"]:
        yield from _of_object(each)


def _of_object(placed: PlacedObject) -> Iterator[str]:
    if placed["token"]:
        yield "tokens"
    if placed["zone"] == "sideboard":
        yield "sideboard"
    if placed["counters"]:
        yield "counters"
    if placed["attached_to"]:
        yield "attachments"
    if "protector" in placed:
        yield "battles"
    if "stickers" in placed:
        yield "stickers"
    if placed["card"].get("invented"):
        by_text = all("text" in face for face in placed["card"]["faces"])
        yield "invented-cards" if by_text else "structured-abilities"
