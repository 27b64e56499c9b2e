"""A case's mapping with other cards in it. Its expected values stay, and only names change."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from mtg_conformance.cards import card_from_definition, fold
from mtg_conformance.cases import Case
from mtg_conformance.cases.spellings import decklist_line
from mtg_conformance.substituting.lands import plain_basics
from mtg_conformance.substituting.roles import Match

# A card may be named like a keyword, a zone or a type, so only what can be a reference is looked at.
_WITH_REFERENCES = ("start", "players", "script", "expect")
_WITHOUT_REFERENCES = frozenset(
    """has lacks is is_not costs zone types subtypes supertypes colors keywords special advance resolve step
    type color option counters has_counters has_mana time result others token stickers""".split()
)
_KEYED_BY_REFERENCES = (
    "objects",
    "attack",
    "block",
    "divide",
    "assign",
    "commander_damage",
    "refuse",
    "label",
)


def rewritten(case: Case, matches: Sequence[Match], lands: Mapping[str, Counter[str]]) -> dict[str, Any]:
    names = {fold(old): new for match in matches for old, new in match.names.items()}
    data = {
        key: _renamed(value, names, key) if key in _WITH_REFERENCES else value
        for key, value in case.document.data.items()
    }
    invented = data.pop("cards", ())
    if kept := [each for each in invented if fold(card_from_definition(each)["name"]) not in names]:
        data["cards"] = kept
    for match in matches:
        old, new = next(match.faces)
        if (old.loyalty, old.defense) != (new.loyalty, new.defense):
            counters = {"loyalty": old.loyalty} if old.loyalty else {"defense": old.defense}
            for player in data["players"].values():
                _give_counters(player.get("battlefield", []), match, counters)
    for name, basics in lands.items():
        others = [each for each in data["players"][name].get("battlefield", ()) if not plain_basics(each)]
        lines = [land if count == 1 else f"{count} {land}" for land, count in basics.items()]
        data["players"][name]["battlefield"] = others + lines
    for step in data.get("script", ()) if lands else ():
        step.pop("pay", None)  # it names only basic lands, of which any will now do
    return data


def _give_counters(battlefield: list[Any], match: Match, counters: dict[str, Any]) -> None:
    """A planeswalker or a battle is placed with the number that the case's own card has printed."""
    for place, entry in enumerate(battlefield):
        if isinstance(entry, str):
            count, name = decklist_line(entry) or (1, entry)
            entry = {"card": name} | ({"count": count} if count > 1 else {})
        if entry.get("card") in match.names.values():
            battlefield[place] = entry | {"counters": entry.get("counters", counters)}


def _renamed(value: Any, names: Mapping[str, str], under: str) -> Any:
    if under in _WITHOUT_REFERENCES:
        return value
    if isinstance(value, list):
        return [_renamed(each, names, under) for each in value]
    if isinstance(value, dict) and under in _KEYED_BY_REFERENCES:
        return {_name(key, names): _renamed(it, names, "") for key, it in value.items()}
    if isinstance(value, dict):
        return {key: _renamed(it, names, key) for key, it in value.items()}
    return _name(value, names) if isinstance(value, str) else value


def _name(text: str, names: Mapping[str, str]) -> str:
    if fold(text) in names:
        return names[fold(text)]
    line = decklist_line(text)
    return f"{line[0]} {names[fold(line[1])]}" if line and fold(line[1]) in names else text
