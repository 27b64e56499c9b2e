"""From a rehearsed scenario to the mapping of a case."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from mtg_conformance.auditing.moves import LIBRARY, PLAYERS, Key, Ref, Setting, Stuck, Thing
from mtg_conformance.auditing.rehearsal import ABILITY, FILLER, FILLER_CARD, Body
from mtg_conformance.cards import slug
from mtg_conformance.cards.facts import split_type_line


def write(setting: Setting, script: list[Body], tokens: Mapping[Key, tuple[str, str]]) -> dict[str, Any]:
    """`tokens` has the name and controller of each. Things go by their names, unless they share one."""
    made = {key: name for key, (name, _) in tokens.items()}
    things = {each.key: each for each in setting.things}
    named = set(_keys_in([{key: it for key, it in body.items() if key != "pay"} for body in script]))
    named |= {each.attached_to for each in things.values() if each.attached_to}
    shared = Counter(each.card.name for each in things.values()) + Counter([*made.values(), FILLER_CARD.name])
    # Lands that only pay are called by their name, as long as that cannot mean another of the player's.
    told_apart = {(things[key].card.name, things[key].player) for key in named if key in things}
    names: dict[Key, Any] = {**{each: each for each in PLAYERS}, FILLER: FILLER_CARD.name, **made}
    labels, counts = dict[Key, str](), Counter[str]()
    paying = {key for body in script for key in body.get("pay", ())}
    for key, thing in things.items():
        name = names[key] = thing.card.name
        if shared[name] > 1 and (key in named or (key in paying and (name, thing.player) in told_apart)):
            counts[name] += 1
            names[key] = labels[key] = f"{slug(name)}-{counts[name]}"
    for key in named.intersection(made):
        if shared[made[key]] > list(made.values()).count(made[key]) or not made[key]:
            raise Stuck("a token cannot be told from the card that it copies")
        if any(name == made[key] and player != tokens[key][1] for name, player in tokens.values()):
            names[key] = {"name": made[key], "controller": tokens[key][1]}
    steps = [_renamed(body, names) for body in script]
    for step in steps:
        if "pay" in step:
            step["pay"] = _lines(step["pay"])
    document: dict[str, Any] = {}
    start = {"step": setting.step, "active": setting.active}
    if start := {key: it for key, it in start.items() if it not in ("main1", PLAYERS[0])}:
        document["start"] = start
    document["players"] = {player: _player(setting, player, names, labels) for player in PLAYERS}
    next(step for step in steps if "expect" in step)["expect"]["others"] = "any"
    document |= {"script": steps[:-1]} if steps[:-1] else {}
    document |= steps[-1]
    return document


def _keys_in(value: Any) -> Iterator[Key]:
    waiting = [value]
    while waiting:
        if isinstance(value := waiting.pop(), Ref):
            yield value.removeprefix(ABILITY)
        elif isinstance(value, dict):
            waiting += (*value, *value.values())
        elif isinstance(value, list):
            waiting += value


def _renamed(value: Any, names: Mapping[Key, Any]) -> Any:
    if isinstance(value, Ref):
        if value.startswith(ABILITY):
            return {"ability": _renamed(Ref(value.removeprefix(ABILITY)), names)}
        if value not in names:
            raise Stuck("something has no name that a case could use")
        return names[value]
    if isinstance(value, dict):
        if any(isinstance(names.get(key), dict) for key in value):
            raise Stuck("a selector cannot be a key")
        return {_renamed(key, names): _renamed(it, names) for key, it in value.items()}
    return [_renamed(each, names) for each in value] if isinstance(value, list) else value


def _lines(entries: list[Any]) -> list[Any]:
    """Three Forests in a row are "3 Forest"."""
    lines = []
    for entry, same in groupby(entries):
        count = len(list(same))
        lines += [f"{count} {entry}"] if count > 1 and isinstance(entry, str) else [entry] * count
    return lines


def _player(setting: Setting, player: str, names: Mapping[Key, Any], labels: Mapping[Key, str]) -> Body:
    numbers = setting.players[player]
    stated: Body = {key: it for key, it in numbers.items() if key in ("life", "speed", "poison")}
    if counters := {key: it for key, it in numbers.items() if key not in stated and it}:
        stated["counters"] = counters
    own = [each for each in setting.things if each.player == player]
    for zone in ("battlefield", "hand", "graveyard", "exile", "command", "sideboard"):
        there = sorted((each for each in own if each.zone == zone), key=lambda it: it.card.name * it.pays)
        if there:
            stated[zone] = _lines([_entry(each, names, labels) for each in there])
    library: list[Any] = [FILLER_CARD.name] * setting.library
    for thing in own:
        if thing.zone == "library":
            library.insert(thing.depth, _entry(thing, names, labels))
    if len(library) != LIBRARY:
        stated["library"] = _lines(library)
    return stated


def _entry(thing: Thing, names: Mapping[Key, Any], labels: Mapping[Key, str]) -> Any:
    entry: Body = {"card": thing.card.name}
    if thing.token:
        face = thing.card.faces[0]
        facts = dict(zip(("supertypes", "types", "subtypes"), split_type_line(face.type), strict=True))
        token = {"name": face.name, **facts, "colors": list(face.colors or ()), "pt": face.pt}
        entry = {"token": {key: it for key, it in token.items() if it}}
    if thing.key in labels:
        entry["as"] = labels[thing.key]
    if thing.tapped:
        entry["tapped"] = True
    if thing.counters is not None:
        entry["counters"] = dict(thing.counters)
    if thing.attached_to:
        entry["attached_to"] = names[thing.attached_to]
    return entry["card"] if entry.keys() == {"card"} and not thing.card.name[0].isdigit() else entry
