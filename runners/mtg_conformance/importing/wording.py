"""Reading card text just far enough to tell what one of XMage's commands or answers refers to."""

import re
from functools import lru_cache
from os.path import commonprefix

from mtg_conformance.protocol import Card, Face

MANY = 20  # targets, where the text sets no limit
SPLIT = ("split", "aftermath")
_NUMBERS = {word: number for number, word in enumerate("no one two three four five six seven".split())}
_ITSELF = re.compile(
    r"\{this\}|\bthis (creature|artifact|enchantment|land|permanent|card|spell"
    r"|vehicle|equipment|aura|token|saga)\b"
)
_ACTIVATED_KEYWORD = re.compile(
    r"(equip|\w*cycling|basic landcycling|crew|saddle|level up|(commander )?ninjutsu|unearth|fortify"
    r"|reconfigure|outlast|scavenge|embalm|eternalize|encore|transmute|transfigure|reinforce|craft"
    r"|station|aura swap)\b(?! (abilities|costs))"
)
_TRIGGERED = re.compile(r"([^—\"]*— )?(when|whenever|at) |[ivx, ]+ — ")
_TARGETS = re.compile(
    r"(?:(any number of|up to \w+|one or two|one, two, or three|two|three|four|five|six|x) (?:other )?)?"
    r"(?<!the )(?<!a )(?<!new )(?<!that )(?<!single )(?<!each )(?<!its )\btargets?\b"
)


def plain(text: str, name: str = "") -> str:
    """What XMage's wording and a card file's have in common."""
    text = re.sub(r"<br>|&bull;?|•", " ", text.replace("&mdash;", "—").replace("−", "-"))
    text = re.sub(r"</?\w+>|\[(?=[-+\dX]+\])|(?<=[\dX])\](?=:)", "", text)
    for own in (name, name.partition(",")[0]) if name else ():
        text = text.replace(own, "~")
    text = _ITSELF.sub("~", text.lower()).replace("enters the battlefield", "enters")
    return " ".join(text.split()).replace(" — ", "—").replace("—", " — ")


@lru_cache(maxsize=4096)
def _paragraphs(text: str, name: str) -> tuple[str, ...]:
    text = re.sub(r" ?\([^()]*\)", "", text).replace("\n•", " •")
    return tuple(plain(line, name) for line in text.splitlines() if line.strip())


def paragraphs(face: Face) -> tuple[str, ...]:
    """Without reminder text, and with modes in the line of their ability."""
    return _paragraphs(face.get("text", ""), face["name"])


def unquoted(line: str) -> str:
    return re.sub(r'"[^"]*"', "", line)


def whole_text(card: Card) -> str:
    """In lower case, with reminder text."""
    return "\n".join(
        plain(line, it["name"]) for it in card["faces"] for line in it.get("text", "").splitlines()
    )


def is_triggered(line: str) -> bool:
    return bool(_TRIGGERED.match(line))


def is_activated(line: str) -> bool:
    return bool(_ACTIVATED_KEYWORD.match(line)) or (":" in unquoted(line) and not is_triggered(line))


def granted(card: Card) -> list[str]:
    """The activated abilities that it gives to other objects, or that its tokens have."""
    quoted = re.findall(r'"([^"]*)"', whole_text(card))
    quoted += re.findall(r"\b(?:have|has|gains?) ([a-z]+ [\d{][^ .]*)", whole_text(card))
    return [line for line in quoted if is_activated(line)]


def spell_text(face: Face) -> str:
    """What is announced in casting it."""
    if "Aura" in face["subtypes"]:
        return "target"
    if {"Instant", "Sorcery"}.isdisjoint(face["types"]):
        return ""
    own = (line for line in paragraphs(face) if not is_activated(line) and not line.startswith("when "))
    return " ".join(line for line in own if "costs" not in line)


def likeness(start: str, line: str) -> int:
    """How well a line fits the start of one of XMage's abilities, both `plain`; 0 if it cannot be that."""
    if line.startswith(start):
        return len(start) + 1000
    if mana := re.fullmatch(r"(.*add )(\{.\})\.?", start):
        # XMage has an ability for each colour of "add this or that".
        if line.startswith(mana[1]) and mana[2] in line.removeprefix(mana[1]):
            return len(start) + 500
        return 0
    shared = commonprefix([start, line])
    same_cost = ":" in shared or (":" in start and _cost_words(start) == _cost_words(line))
    return len(shared) + 1 if same_cost or _ACTIVATED_KEYWORD.match(shared) else 0


def _cost_words(line: str) -> list[str]:
    """A cost's symbols and verbs, which XMage words as the card does."""
    return re.findall(r"\{.+?\}|[-+]?\d+(?=:)|(?:^|(?<=, ))[a-z]+", "".join(line.partition(":")[:2]))


def target_range(text: str) -> tuple[int, int]:
    """The fewest and the most targets that a spell or an ability may have."""
    least = most = int(bool(re.match(r"(equip|fortify|scavenge|reinforce)\b", text)))
    for amount in _TARGETS.findall(re.split(r"\bwhen you do\b", unquoted(text))[0]):
        number = _NUMBERS.get(amount.rpartition(" ")[2], MANY) if amount else 1
        least += number if amount in ("", *_NUMBERS) else 0
        most += number
    return (0 if most_modes(text) else least), most


def mana_value(cost: str, x: int = 0) -> int:
    symbols = re.findall(r"\{([^t]+?)\}", cost.lower())
    return sum(int(each) if each.isdecimal() else x if each == "x" else 1 for each in symbols)


def cost_in_hand(card: Card) -> str:
    """A split card has both halves' (709.4b)."""
    return "".join(face["cost"] for face in card["faces"][: 2 if card["layout"] in SPLIT else 1])


def targets_of_modes(text: str) -> list[int]:
    return [target_range(plain(line))[1] for line in text.splitlines() if line.startswith(("•", "+ "))]


def most_modes(text: str) -> int:
    if not (modal := re.search(r"\bchoose (?:up to )?(one or both|one or more|any number|\w+)( —|\.)", text)):
        return MANY if text.startswith("spree") else int(text.startswith("tiered"))
    if "choose both" in text or "instead" in text.partition("—")[0]:
        return MANY
    return 2 if modal[1] == "one or both" else _NUMBERS.get(modal[1], MANY)
