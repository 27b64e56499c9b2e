"""The actions that one of XMage's commands may mean. It names an ability by the start of its text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from mtg_conformance.cards import fold
from mtg_conformance.importing import wording
from mtg_conformance.importing.arguments import COLOR_OF
from mtg_conformance.importing.naming import Naming
from mtg_conformance.importing.scenario import Body, Command, label_for
from mtg_conformance.protocol import Card, Face, Id

_LAND_TYPES = {"Plains": "w", "Island": "u", "Swamp": "b", "Mountain": "r", "Forest": "g"}
_WAYS_TO_CAST = re.compile(
    r"(flashback|escape|retrace|jump-start|harmonize|disturb|mayhem|blitz|warp|sneak)\b"
)
_SPECIAL_ACTIONS = re.compile(r"(foretell|suspend|plot)\b")
_ZONES = ("hand", "command", "battlefield", "graveyard", "exile", "library")


@dataclass
class Play:
    verb: str
    thing: Id
    text: str = ""  # of what is announced
    keys: Body = field(default_factory=dict)
    face: Face | None = None  # of a spell
    color: str | None = None  # of the mana, where the ability leaves a choice
    granted: bool = False
    pays_in_full: bool = False  # a cost that a permanent grants is meant for a later spell
    life_for: int = 0  # how many Phyrexian symbols life pays for

    @property
    def price(self) -> str:
        return self.face["cost"].lower() if self.face else self.text.partition(":")[0]


def plays(command: Command, naming: Naming) -> list[Play]:
    """The likeliest first."""
    board = naming.board
    player = board.players[command.player]
    alias, _, rest = command.text.partition(" ")
    things = sorted(
        (each for each in board.objects if board.zone(each) in _ZONES and not _is_buried(naming, each)),
        key=lambda each: (
            board.holder(each) != player,
            _ZONES.index(board.zone(each)),
            board.objects[each].get("tapped", False),
        ),
    )
    if alias in ("Cast", "Play") and (found := list(_of_cards(command, rest, things, naming))):
        return found
    if alias.startswith("@"):
        things = [each for each in things if each in board.labels.get(label_for(alias), ())]
    return _of_abilities(rest if alias.startswith("@") else command.text, things, player, naming)


def _is_buried(naming: Naming, thing: Id) -> bool:
    """A basic land deep in a library: there are many, and none is ever meant."""
    board = naming.board
    if board.zone(thing) != "library" or naming.name(thing) not in _LAND_TYPES:
        return False
    owner = board.owner(thing)
    return thing != next(
        it["id"] for it in board.objects.values() if (it["zone"], it["owner"]) == ("library", owner)
    )


def _of_cards(command: Command, name: str, things: list[Id], naming: Naming) -> Iterator[Play]:
    board, verb = naming.board, command.text[:4].lower()
    costs: list[str] = []
    if name.startswith("fused "):
        name, costs = name.removeprefix("fused "), ["fuse"]
    elif not naming.cards.find(name) and (way := re.fullmatch(r"(.+) (?:using|with) ([\w -]+?)(:.*)?", name)):
        name, costs = way[1], [way[2].lower()]
    for thing in things:
        if board.zone(thing) == "battlefield" and thing not in naming.moved:
            continue
        card = board.placed[thing]["card"] if thing in board.placed else naming.card(thing)
        if card is None:
            continue
        if name.startswith("@"):
            faces = card["faces"][:1] if thing in board.labels.get(label_for(name), ()) else []
        elif costs == ["fuse"]:
            faces = card["faces"][:1] if fold(name) == fold(card["name"]) else []
        else:
            faces = [face for face in card["faces"] if fold(face["name"]) == fold(name)]
            if not faces and not naming.cards.find(name):
                faces = [face for face in card["faces"] if face["name"].startswith(name)]
        yield from (_spell(verb, thing, card, face, costs) for face in faces)


def _spell(verb: str, thing: Id, card: Card, face: Face, costs: list[str]) -> Play:
    keys: Body = {"costs": list(costs)} if costs else {}
    if "fuse" in costs:
        return Play(verb, thing, " ".join(map(wording.spell_text, card["faces"])), keys, face)
    # What casts a card transformed says so by itself (712.11a).
    is_transformed = card["layout"] == "transform" and bool(costs)
    if (face is not card["faces"][0] and not is_transformed) or card["layout"] in wording.SPLIT:
        keys["half"] = face["name"]
    text = "" if verb == "play" or {"overload", "morph", "disguise"} & {*costs} else wording.spell_text(face)
    if {"bestow", "mutate", "awaken"} & {*costs}:
        text += " target"
    return Play(verb, thing, text, keys, face)


def _of_abilities(text: str, things: list[Id], player: Id, naming: Naming) -> list[Play]:
    board = naming.board
    cards = {each["card"]["name"]: each["card"] for each in board.placed.values()}
    given = [line for card in cards.values() for line in wording.granted(card)]
    scored: list[tuple[int, Play]] = []
    for thing in things:
        face, on_battlefield = naming.face(thing), board.zone(thing) == "battlefield"
        start = wording.plain(text, naming.name(thing))
        face_down = on_battlefield and not board.objects[thing].get("face_up", True)
        if face_down and ("face up" in start or re.fullmatch(r"(\{.+?\})+:?( turn.*)?", start)):
            is_its_cost = start.partition(":")[0] in naming.text(thing)
            scored.append(
                (1000 if is_its_cost else 1, Play("turn_face_up", thing, start.partition(":")[0] + ":"))
            )
        lands = board.objects[thing].get("subtypes", face["subtypes"] if face else [])
        in_order = dict.fromkeys([*(face["subtypes"] if face else ()), *_LAND_TYPES])  # printed ones first
        lines = [f"{{t}}: add {{{_LAND_TYPES[it]}}}." for it in in_order if it in lands and it in _LAND_TYPES]
        lines += filter(wording.is_activated, wording.paragraphs(face) if face else ())
        numbered = [(number, line, False) for number, line in enumerate(lines, 1)]
        numbered += [(len(lines) + 1, line, True) for line in given]
        for number, line, granted in numbered:
            if granted and not on_battlefield and ":" in line:
                continue  # cards elsewhere are given keywords only
            if (score := wording.likeness(start, line)) and _works_in(line, board.zone(thing), thing, naming):
                color = re.search(r"add \{([wubrg])\}\.?$", start) if score < 1000 else None
                play = Play(
                    "activate", thing, line, {"ability": number} if number > 1 else {}, granted=granted
                )
                play.color = COLOR_OF[color[1].upper()] if color else None
                if board.holder(thing) == player or "any player" in line or "opponents may" in line:
                    scored.append((score, play))
                elif on_battlefield and not granted:
                    scored.append((1, play))
        if not on_battlefield or thing in naming.moved:
            scored += ((1000, play) for play in _by_keyword(start, thing, naming))
    best = max((score for score, play in scored if not play.granted), default=0)
    scored.sort(key=lambda each: (each[0] < 500, each[1].granted))
    return [play for score, play in scored if score >= min(best, 500)]


def _works_in(line: str, zone: str, thing: Id, naming: Naming) -> bool:
    elsewhere = re.search(
        r"cycling|^(commander )?ninjutsu"
        r"|^(unearth|scavenge|embalm|eternalize|encore|transmute|reinforce|forecast)"
        r"|discard ~|(?<!on )~ from your (graveyard|hand)"
        r"|~ is (in your graveyard|suspended)|command zone",
        line,
    )
    return thing in naming.moved or (zone != "library" and (zone != "battlefield") == bool(elsewhere))


def _by_keyword(start: str, thing: Id, naming: Naming) -> Iterator[Play]:
    """XMage has some ways to cast a card, and the special actions, as abilities."""
    start = "foretell" if len(start) > 3 and "foretell".startswith(start) else start
    way, special = _WAYS_TO_CAST.match(start), _SPECIAL_ACTIONS.match(start)
    placed = naming.board.placed.get(thing)
    if not placed or not (keyword := way or special):
        return
    card, zone = placed["card"], naming.board.zone(thing)
    own = [line for face in card["faces"] for line in wording.paragraphs(face) if line.startswith(keyword[1])]
    if own and not any(
        line.startswith(start.rstrip(".")) or start.startswith(line) or "—" in line for line in own
    ):
        return
    if special and zone == "hand" and own:
        yield Play("special", thing, keys={"special": keyword[1]})
    elif own or (zone == "graveyard" and {"Instant", "Sorcery"} & {*card["faces"][0]["types"]}):
        face = card["faces"][-1 if keyword[1] == "disturb" else 0]
        yield _spell("cast", thing, card, face, [keyword[1]])
