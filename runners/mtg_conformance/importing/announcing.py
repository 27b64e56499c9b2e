"""What is announced with a play: costs, X, modes, targets and payment. XMage has most of it in its queues."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, islice

from mtg_conformance.importing import wording
from mtg_conformance.importing.left_out import LEFT_TO_THE_COMPUTER, LeftOut
from mtg_conformance.importing.naming import Naming
from mtg_conformance.importing.plays import Play
from mtg_conformance.importing.scenario import Command, Seat
from mtg_conformance.protocol import Face, Id

# XMage asks yes or no for each of these as a spell is cast.
_OPTIONAL_COSTS = re.compile(
    r"(kicker|multikicker|buyback|entwine|replicate|conspire|casualty|bargain|offspring|squad|gift|teamwork)\b"
    r"|\w+ (offering)$"
)
_ALTERNATIVE_COSTS = re.compile(
    r"^(evoke|dash|prowl|morph|megamorph|disguise|bestow|overload|awaken|surge|spectacle|blitz|freerunning"
    r"|cleave|emerge|impending|sneak|web-slinging|warp|prototype|bargain)\b"
    r"|rather than pay ~'s|cast ~ without paying"
)
_GRANTS_A_COST = re.compile(
    r"rather than pay the mana cost|spells from your hand without paying|once [^.]*rather than paying"
)
_NEVER_PAID_BY_THE_COMPUTER = ("kicker", "multikicker", "buyback", "replicate")
_REPEATABLE = ("multikicker", "replicate", "squad")
_HELPERS = {"convoke": "Creature", "improvise": "Artifact", "delve": None}


def announce(play: Play, naming: Naming, seat: Seat, strict: bool) -> None:
    """Moves the queued answers that belong to casting or activating into the play: costs, X and modes."""
    lines = wording.paragraphs(play.face) if play.face and play.verb == "cast" else ()
    costs = [
        *play.keys.get("costs", ()),
        *_alternative_cost(play, naming, seat),
        *_optional_costs([*lines, *_granted_costs(play, naming, seat)], seat, strict),
    ]
    if (faces := _spliceable(play, naming)) and _yes_or_no(seat) == "Yes":
        costs.append("splice")
        play.text += " " + wording.spell_text(
            next((it for it in faces if it["name"] in seat.targets + seat.choices), faces[0])
        )
    if "assist" in lines and "Assist" in seat.choices:
        seat.choices.remove("Assist")
        costs.append("assist")
    if costs:
        play.keys["costs"] = costs
    paid = [line for line in lines if line.startswith(("as an additional cost", *costs))]
    price = " ".join([play.price, *paid])
    if re.search(r"\bx\b", price) and (x := next((it for it in seat.choices if it.startswith("X=")), None)):
        seat.choices.remove(x)
        play.keys["x"] = int(x[2:])
    elif strict and play.verb == "activate" and re.search(r"\b(pay|remove) x\b", price):
        play.keys["x"] = 0  # XMage does not ask if no more can be paid
    if "entwine" in costs:
        play.keys["modes"] = list(range(1, play.face["text"].count("•") + 1)) if play.face else []
    elif modes := take_modes(seat, wording.most_modes(play.text)):
        play.keys["modes"] = modes
    for _ in range(0 if costs and "kicker" not in costs else play.price.count("/p}")):
        # Unless it is told otherwise, XMage's computer player pays life.
        play.life_for += (_yes_or_no(seat) or ("No" if strict else "Yes")) == "Yes"


def _yes_or_no(seat: Seat) -> str | None:
    if answer := next((each for each in seat.choices if each in ("Yes", "No")), None):
        seat.choices.remove(answer)
    return answer


def ways(play: Play, text: str) -> list[Play]:
    """To XMage a card is playable if any alternative cost can be paid. The `text` is all cards'."""
    lines = (
        wording.paragraphs(play.face)
        if play.face and play.verb == "cast" and "costs" not in play.keys
        else ()
    )
    if "assist" in lines:
        raise LeftOut("an assertion that the case format cannot state", "that another player could assist")
    costs = [found[1] or "alternative" for line in lines if (found := _ALTERNATIVE_COSTS.search(line))]
    if play.verb == "cast" and "costs" not in play.keys and _GRANTS_A_COST.search(text):
        costs.append("alternative")
    return [play, *(replace(play, keys=play.keys | {"costs": [cost]}) for cost in dict.fromkeys(costs))]


def take_modes(seat: Seat, most: int) -> list[int]:
    modes: list[int] = []
    while seat.modes and len(modes) < most and (mode := seat.modes.pop(0)) != "[mode_skip]":
        modes.append(int(mode))
    return modes


def _alternative_cost(play: Play, naming: Naming, seat: Seat) -> list[str]:
    """XMage's answers read "Cast with Evoke alternative cost: ... (source: ...", cut off anywhere."""
    answer = next((each for each in seat.choices if re.match("Cast with(out)? ", each)), None)
    if play.verb != "cast" or not play.face or answer is None or play.keys.get("costs", ["fuse"]) != ["fuse"]:
        return []
    keyword = way[1].lower() if (way := re.match(r"Cast with (?!alt)([\w-]+)", answer)) else "alternative"
    source = answer.partition("(source: ")[2]

    def offers(face: Face) -> bool:
        costs = {
            found[1] or "alternative"
            for it in wording.paragraphs(face)
            if (found := _ALTERNATIVE_COSTS.search(it))
        }
        return face["name"].startswith(source[: len(face["name"])]) and bool(
            costs if keyword == "no" else keyword in costs
        )

    in_hands = filter(None, map(naming.face, naming.board.in_zones("hand")))
    # A cost that no card in a hand offers is granted by a permanent, to the next spell that can take it.
    if not offers(play.face) and (
        answer != seat.choices[0] or any(map(offers, in_hands)) or play.pays_in_full
    ):
        return []
    seat.choices.remove(answer)
    return [] if keyword == "no" else [keyword]


def _granted_costs(play: Play, naming: Naming, seat: Seat) -> list[str]:
    """The optional costs that permanents give to spells, if the next answer can be for one."""
    if play.verb != "cast" or play.pays_in_full or seat.choices[:1] not in (["Yes"], ["No"]):
        return []
    text = "\n".join(map(naming.text, naming.board.in_zones("battlefield")))
    return re.findall(r"spells? you cast[^.]* ha(?:s|ve) (casualty|conspire|replicate|offspring)\b", text)


def _optional_costs(lines: Sequence[str], seat: Seat, strict: bool) -> Iterator[str]:
    for line in lines:
        if not (found := _OPTIONAL_COSTS.match(line)):
            continue
        keyword, declined = found[1] or found[2], False
        for _ in range(wording.MANY if keyword in _REPEATABLE else 1 + line.count("and/or")):
            answer = _yes_or_no(seat)
            if answer is None and not strict and keyword not in _NEVER_PAID_BY_THE_COMPUTER:
                raise LeftOut(LEFT_TO_THE_COMPUTER, keyword)
            if answer == "Yes" and declined:
                raise LeftOut("pays a card's second kicker alone")
            if declined := answer != "Yes":
                if keyword in _REPEATABLE:
                    break
            else:
                yield keyword


def _spliceable(play: Play, naming: Naming) -> list[Face]:
    """The other cards in the hand of a spell's owner that could be spliced onto it."""
    board = naming.board
    hand = [
        it for it in board.in_zones("hand") if it != play.thing and board.owner(it) == board.owner(play.thing)
    ]
    kinds = (
        [f"splice onto {kind.lower()}" for kind in (*play.face["subtypes"], *play.face["types"])]
        if play.face
        else []
    )
    faces = filter(None, map(naming.face, hand))
    return [face for face in faces if any(kind in face.get("text", "").lower() for kind in kinds)]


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
        if share and not re.search("divide|distribute", play.text):
            break
        if last.shares and not share and entry != "[target_skip]":
            break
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


@dataclass(frozen=True)
class Payment:
    """With no `sources`, the engine finds the mana."""

    sources: list[Id] | None = None
    costs: list[str] = field(default_factory=list)
    answers: tuple[str, ...] = ()  # the queued ones that name what helps to pay


def payments(play: Play, naming: Naming, player: str, seat: Seat) -> Iterator[Payment]:
    """To try in turn. XMage pays life where it is told to, and takes help only for what lands cannot pay."""
    board = naming.board
    own = [
        it for it in board.objects.values() if it["controller"] == board.players[player] and not it["tapped"]
    ]
    lands = [it["id"] for it in own if it["zone"] == "battlefield" and "Land" in it["types"]]
    if play.life_for:
        size = wording.mana_value(play.price, play.keys.get("x", 0)) - play.life_for
        every = islice(combinations(lands, max(0, size)), 500)
        yield from {tuple(map(board.names.get, each)): Payment(list(each)) for each in every}.values()
    yield Payment()
    for keyword, kind in _HELPERS.items():
        is_given = any(
            re.search(rf"\b(has|have) {keyword}", naming.text(it)) for it in board.in_zones("battlefield")
        )
        if play.face and (is_given or keyword in wording.paragraphs(play.face)):
            zone = "battlefield" if kind else "graveyard"
            able = [it["id"] for it in own if it["zone"] == zone and kind in (None, *it["types"])]
            named: dict[Id, str] = {}
            for answer in (*seat.targets, *seat.choices):
                for name in answer.split("^"):
                    named |= dict.fromkeys(
                        [it for it in naming.meant(name, able) if it not in named][:1], answer
                    )
            helpers = [*named, *(each for each in able if each not in (*named, *lands))]
            for size in range(1, len(helpers) + 1):
                yield Payment(lands + helpers[:size], [keyword], tuple(named.values())[:size])
