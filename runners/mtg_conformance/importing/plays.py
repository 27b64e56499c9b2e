"""The actions that one of XMage's commands may mean. It names an ability by the start of its text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations, islice

from mtg_conformance.cards import fold
from mtg_conformance.cases.board import Board
from mtg_conformance.importing import wording
from mtg_conformance.importing.arguments import COLOR_OF
from mtg_conformance.importing.naming import Naming
from mtg_conformance.importing.scenario import Body, Command, Seat, label_for
from mtg_conformance.protocol import Card, Face, Id

_LAND_TYPES = {"Plains": "w", "Island": "u", "Swamp": "b", "Mountain": "r", "Forest": "g"}
_WAYS_TO_CAST = re.compile(r"(flashback|escape|retrace|jump-start|harmonize|disturb|mayhem|blitz|warp)\b")
_SPECIAL_ACTIONS = re.compile(r"(foretell|suspend|plot)\b")
# XMage asks yes or no for each of these as a spell is cast.
_OPTIONAL_COSTS = re.compile(
    r"(kicker|multikicker|buyback|entwine|replicate|conspire|casualty|bargain|offspring|squad|gift)\b"
)
_ALTERNATIVE_COSTS = re.compile(r"^(evoke|dash|prowl)\b|rather than pay ~'s|cast ~ without paying")
_REPEATABLE = ("multikicker", "replicate", "squad")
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
            if not faces and command.kind == "playable" and not naming.cards.find(name):
                faces = [face for face in card["faces"] if face["name"].startswith(name)]
        yield from (_spell(verb, thing, card, face, costs) for face in faces)


def _spell(verb: str, thing: Id, card: Card, face: Face, costs: list[str]) -> Play:
    keys: Body = {"costs": list(costs)} if costs else {}
    if "fuse" in costs:
        return Play(verb, thing, " ".join(map(wording.spell_text, card["faces"])), keys, face)
    if face is not card["faces"][0] or card["layout"] in ("split", "aftermath"):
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
            scored.append((1000, Play("turn_face_up", thing, start.partition(":")[0] + ":")))
        lands = board.objects[thing].get("subtypes", face["subtypes"] if face else [])
        lines = [f"{{t}}: add {{{mana}}}." for kind, mana in _LAND_TYPES.items() if kind in lands]
        lines += filter(wording.is_activated, wording.paragraphs(face) if face else ())
        numbered = [(number, line, False) for number, line in enumerate(lines, 1)]
        numbered += [(len(lines) + 1, line, True) for line in given if on_battlefield]
        for number, line, granted in numbered:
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
        r"|discard ~|~ from your (graveyard|hand)|~ is (in your graveyard|suspended)|command zone",
        line,
    )
    return thing in naming.moved or (zone != "library" and (zone != "battlefield") == bool(elsewhere))


def _by_keyword(start: str, thing: Id, naming: Naming) -> Iterator[Play]:
    """XMage has some ways to cast a card, and the special actions, as abilities."""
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


def announce(play: Play, seat: Seat, strict: bool) -> None:
    """Moves the queued answers that belong to casting or activating into the play: costs, X and modes."""
    lines = wording.paragraphs(play.face) if play.face and play.verb == "cast" else ()
    costs = [*play.keys.get("costs", ()), *_alternative_cost(play, seat), *_optional_costs(lines, seat)]
    if costs:
        play.keys["costs"] = costs
    paid = [line for line in lines if line.startswith(("as an additional cost", *costs))]
    price = " ".join([play.price, *paid])
    if re.search(r"\bx\b", price) and (x := next((it for it in seat.choices if it.startswith("X=")), None)):
        seat.choices.remove(x)
        play.keys["x"] = int(x[2:])
    if "entwine" not in costs and (modes := take_modes(seat, wording.most_modes(play.text))):
        play.keys["modes"] = modes
    for _ in range(0 if costs and "kicker" not in costs else play.price.count("/p}")):
        # Unless it is told otherwise, XMage's computer player pays life.
        play.life_for += (_yes_or_no(seat) or ("No" if strict else "Yes")) == "Yes"


def _yes_or_no(seat: Seat) -> str | None:
    if answer := next((each for each in seat.choices if each in ("Yes", "No")), None):
        seat.choices.remove(answer)
    return answer


def payments(play: Play, board: Board, player: str) -> list[list[Id] | None]:
    """The lands to name so that life pays for the rest; last, None for the engine's own choice."""
    if not play.life_for:
        return [None]
    symbols = re.findall(r"\{(.+?)\}", play.price)
    amounts = (
        int(each) if each.isdecimal() else play.keys.get("x", 0) if each == "x" else 1 for each in symbols
    )
    size = sum(amounts) - play.life_for - symbols.count("t")
    lands = [
        thing
        for thing, it in board.objects.items()
        if (it["zone"], it["controller"], it["tapped"]) == ("battlefield", board.players[player], False)
        and "Land" in it.get("types", ())
    ]
    every = islice(combinations(lands, size), 500)
    return [*{tuple(map(board.names.get, each)): list(each) for each in every}.values(), None]


def ways(play: Play) -> list[Play]:
    """To XMage a card is playable if any of its alternative costs can be paid."""
    lines = (
        wording.paragraphs(play.face)
        if play.face and play.verb == "cast" and "costs" not in play.keys
        else ()
    )
    costs = [found[1] or "alternative" for line in lines if (found := _ALTERNATIVE_COSTS.search(line))]
    return [play, *(replace(play, keys=play.keys | {"costs": [cost]}) for cost in costs)]


def take_modes(seat: Seat, most: int) -> list[int]:
    modes: list[int] = []
    while seat.modes and len(modes) < most and (mode := seat.modes.pop(0)) != "[mode_skip]":
        modes.append(int(mode))
    return modes


def _alternative_cost(play: Play, seat: Seat) -> list[str]:
    answer = next((each for each in seat.choices if re.match("Cast with(out)? ", each)), None)
    if play.verb != "cast" or not play.face or answer is None:
        return []
    way = re.match(r"Cast with (\w+) alternative cost", answer)
    source = re.search(r"\(source: (.*)", answer)
    text = play.face.get("text", "").lower()
    if way and way[1] != "no":
        offered = way[1].lower() in text
    else:
        offered = bool(re.search("rather than pay|without paying|evoke|dash|prowl", text))
        offered = source[1].startswith(play.face["name"][: len(source[1])]) if source else offered
    if not (offered or answer is seat.choices[0]):
        return []
    seat.choices.remove(answer)
    return ["alternative"] if not way else [] if way[1] == "no" else [way[1].lower()]


def _optional_costs(lines: tuple[str, ...], seat: Seat) -> Iterator[str]:
    for line in lines:
        if keyword := _OPTIONAL_COSTS.match(line):
            for _ in range(wording.MANY if keyword[1] in _REPEATABLE else 1 + line.count("and/or")):
                if (answer := _yes_or_no(seat)) is None:
                    break
                if answer == "Yes":
                    yield keyword[1]
                elif keyword[1] in _REPEATABLE:
                    break


@dataclass(frozen=True)
class Aim:
    """Targets by XMage's names, and how many entries of the queue of targets that takes."""

    names: tuple[str, ...]
    taken: int
    shares: tuple[int, ...] = ()


def aims(command: Command, play: Play, seat: Seat) -> list[Aim]:
    """The command's own targets, with ever fewer from the queue."""
    by_mode = (
        sorted(command.targets, key=lambda name: name[:6])
        if all(it.startswith("mode=") for it in command.targets)
        else command.targets
    )
    own = tuple(re.sub(r"^mode=\d", "", name) for name in by_mode)
    room = wording.target_range(play.text)[1]
    found = [Aim(own, 0)]
    for taken, entry in enumerate(seat.targets, 1):
        names, _, share = entry.partition("^X=")
        last = found[-1]
        if share and not last.shares:
            last = Aim((), 0)  # XMage takes divided targets from the queue alone
        if len(last.names) >= room:
            break
        if entry == "[target_skip]":
            found.append(Aim(last.names, taken, last.shares))
            if len(re.findall("up to|any number", play.text)) <= seat.targets[:taken].count(entry):
                break
        else:
            shares = (*last.shares, int(share)) if share else ()
            found.append(Aim((*last.names, *names.split("^")), taken, shares))
    return [each if own else _in_printed_order(each, play) for each in reversed(found)]


def _in_printed_order(aim: Aim, play: Play) -> Aim:
    """XMage asks for the targets of modes in the order in which they were chosen."""
    modes = play.keys.get("modes", [])
    counts = wording.targets_of_modes(play.face.get("text", "") if play.face else "")
    owners = [mode for mode in modes if mode <= len(counts) for _ in range(counts[mode - 1])]
    if len(owners) != len(aim.names):
        return aim
    return replace(
        aim,
        names=tuple(name for _, name in sorted(zip(owners, aim.names, strict=True), key=lambda it: it[0])),
    )
