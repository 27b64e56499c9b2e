"""Measure how many wrong cards the audit catches: `python benchmarks/wrong_cards.py CARD_FILE`.

A wrong card is a supported card with one number, word or clause of its text changed, so that the oracle reads
it otherwise. The ways of changing take turns. Each wrong card is audited on an oracle that has just that one
wrong, and is caught if it is blamed. Any other blame is a false one.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import ClassVar, NamedTuple

import click

from mtg_conformance.adapters.oracle import OracleAdapter, oracle_card
from mtg_conformance.auditing.auditor import Auditor
from mtg_conformance.cards import CardSource, slug
from mtg_conformance.cards.facts import keywords_in, without_reminders
from mtg_conformance.engines import Engine
from mtg_conformance.protocol import Card
from mtg_conformance.running.session import Session
from mtg_oracle import vocabulary as v
from mtg_oracle.errors import NotSupported

EDITION = "2026"
TARGET = 0.95
_MOST_TRIES = 300  # cards on which a way is tried before it gives up its turn


def _swaps(*words: str) -> dict[str, str]:
    """Each for the next."""
    return {rf"\b{one}\b": other for one, other in zip(words, (*words[1:], words[0]), strict=True)}


def _shifted(by: int, before: str = r"(?<![{\d])") -> dict[str, str]:
    return {rf"{before}{number}(?!\d)": str(number + by) for number in range(1, 11)}


# For each way: patterns, and what is put in their place.
WAYS: dict[str, dict[str, str]] = {
    "number up": _shifted(1),
    "number down": _shifted(-1),
    "number word": _swaps("two", "three", "four", "five") | {r"\ba card\b": "two cards"},
    "bound": {rf"\b{n}(?= or (less|greater|more))": str(n + 1) for n in range(11)}
    | {r"\btwo or\b": "three or", r"\bthree or\b": "two or", r"\bfour or\b": "five or"},
    "bound reversed": _swaps("or less", "or greater"),
    "cost": _shifted(1, r"(?<=\{)") | _shifted(-1, r"(?<=\{)(?=[3-9])"),
    "mana symbol": {rf"\{{{a}\}}": f"{{{b}}}" for a, b in zip("WUBRG", "UBRGW", strict=True)},
    "no tap cost": {r", \{T\}": "", r"\{T\}, ": ""},
    "colour": _swaps("white", "blue", "black", "red", "green"),
    "card type": _swaps("creature", "artifact", "enchantment", "land"),
    "wider type": {r"(?<=target )(creature|artifact|land)\b": "permanent"},
    "creature type": _swaps("Goblin", "Zombie", "Human", "Soldier", "Spirit", "Dragon", "Sliver"),
    "keyword": _swaps("flying", "trample", "haste", "lifelink", "vigilance", "first strike"),
    "any controller": {r" you control\b": "", r" (an opponent controls|your opponents control)": ""},
    "other controller": _swaps("you control", "an opponent controls"),
    "only yours": {r"(?<=arget creature)(?= gets| gains|\.)": " you control"},
    "player": _swaps("each opponent", "each player") | _swaps("target opponent", "target player"),
    "who acts": {
        r"\b[Yy]ou (gain|lose)\b": r"each player \1s",
        r"(?i)\b(its controller|that player) (\w+)s\b": r"you \2",
    },
    "sees itself": {
        r"\banother target\b": "target",
        r"(?<!or )\banother\b": "a",
        r"\b[Oo]ther (?=\w+s\b)": "",
    },
    "no exception": {r"\bnon-?[A-Za-z]+,? ": ""},
    "no qualifier": {
        r"\b(attacking|blocking|tapped|legendary|basic) (?=creature|land)": "",
        r" with(out)? flying": "",
    },
    "one alternative": {
        r"(?<=artifact) or \w+": "",
        r"(?<=instant) (or|and) sorcery": "",
        r" or (blocks|planeswalker|dies|attacks)": "",
    },
    "no option": {r"\b[Yy]ou may (?!pay|have)": ""},
    "optional": {r"(?m)^((?:(?!may|search).)*?, )(?=(draw|put|create|return|destroy) )": r"\1you may "},
    "not up to": {r"\bup to one (?=target)": "", r"\bup to (?=(two|three) target)": ""},
    "for good": {r" until end of turn": ""},
    "any time": {r" Activate only [^.]*\.": "", r" This ability triggers only once each turn\.": ""},
    "limited": {
        r"(?m)^\{.*: .*\.$": r"\g<0> Activate only as a sorcery.",
        r"(?m)^(\{[^T]\})+: .*\.$": r"\g<0> Activate only once each turn.",
    },
    "whose turn": {
        r"\byour (upkeep|end step)": r"each \1",
        r"\beach (upkeep|end step)": r"your \1",
        r"(?i)during your turn, ": "",
    },
    "step": _swaps("upkeep", "end step"),
    "event": _swaps("enters", "dies") | _swaps("attacks", "blocks") | {"combat damage to a player": "damage"},
    "no condition": {r"(?<=, )if [^,]*, ": "", r" as long as [^.]*": "", r"(?<=\. )If [^,]*, ": ""},
    "untapped": {r" tapped(?=[.,])": ""},
    "verb": _swaps("Destroy", "Exile")
    | _swaps("gain", "lose")
    | _swaps("Tap", "Untap")
    | {r"\+(\d)/\+": r"-\1/-"},
    "zone": {
        "to your hand": "to the battlefield",
        "on top": "on the bottom",
        "from your graveyard": "from a graveyard",
    },
    "no last sentence": {r"(?m)(?<=\.) [A-Z][^.]*\.$": ""},
    "no second half": {r"(,? and|, then) (you |gains? |draw |discard |put |has )[^.]*?(?= until|\.)": ""},
    "no line": {r"\n.*": ""},
}


class WrongCard(NamedTuple):
    way: str
    card: v.Card
    change: str


class Slipped(OracleAdapter):
    """The oracle, with wrong cards in place of those of their names."""

    wrong: ClassVar[dict[str, v.Card]] = {}

    def _card(self, card: Card) -> v.Card:
        return self.wrong.get(card["name"]) or super()._card(card)


def _read(card: Card) -> v.Card | None:
    try:
        return oracle_card(card, bundled=False)
    except NotSupported:
        return None


def changed(card: Card, way: str, chance: Random) -> WrongCard | None:
    face = card["faces"][0]
    text = without_reminders(face["text"])
    found = [(match, new) for old, new in WAYS[way].items() for match in re.finditer(old, text)]
    if not found or (right := _read(card)) is None:
        return None
    match, new = chance.choice(found)
    before, after = text[: match.start()], text[match.end() :]
    text = before + match.expand(new) + after
    slipped = face.copy()
    slipped["text"], slipped["keywords"] = text, keywords_in(text)
    wrong = _read(Card(name=card["name"], layout=card["layout"], faces=[slipped, *card["faces"][1:]]))
    if wrong is None or wrong == right:
        return None
    return WrongCard(way, wrong, f"{before}[{match[0]} -> {match.expand(new)}]{after}".replace("\n", " / "))


def wrong_cards(source: CardSource, seed: int, ways: tuple[str, ...] = ()) -> Iterator[WrongCard]:
    chance = Random(seed)
    cards = [card for card in source.file_cards() if card["faces"]]
    for way in cycle(ways or WAYS):
        has = re.compile("|".join(re.sub(r"\(\?[im]\)", "", each) for each in WAYS[way]), re.I | re.M).search
        drawn = (chance.choice(cards) for _ in cards)
        likely = islice((card for card in drawn if has(card["faces"][0]["text"])), _MOST_TRIES)
        yield from islice(filter(None, (changed(card, way, chance) for card in likely)), 1)


@click.command()
@click.argument("card_file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--count", default=1000, show_default=True, help="How many wrong cards.")
@click.option("--seed", default=0, show_default=True)
@click.option("--way", "ways", multiple=True, type=click.Choice(list(WAYS)), help="Only in these ways.")
def main(card_file: Path, count: int, seed: int, ways: tuple[str, ...]) -> None:
    """List the wrong cards that are missed. Exits with 1 if too many are, or a right one is blamed."""
    source = CardSource(card_file)
    missed, falsely = Counter[str](), set[str]()
    with closing(Session(Engine(factory=Slipped, cards=card_file))) as session:
        auditor = Auditor(session, source, EDITION, set(map(slug, source.names())))
        for way, card, change in islice(wrong_cards(source, seed, ways), count):
            Slipped.wrong = {card.name: card}
            audit = auditor.audit(card.name)
            falsely |= {each.id for each in audit.aside}
            if not any(each.verdict == "fail" for each in audit.results):
                missed[way] += 1
                click.echo(f"missed ({way}) {card.name}: {change}")
    caught = count - missed.total()
    click.echo(
        f"{caught} of {count} caught, in {len(ways or WAYS)} ways; missed: {dict(missed.most_common())}"
    )
    click.echo(f"Falsely blamed: {', '.join(sorted(falsely)) or 'nothing'}")
    raise SystemExit(caught < TARGET * count or bool(falsely))


if __name__ == "__main__":
    main()
