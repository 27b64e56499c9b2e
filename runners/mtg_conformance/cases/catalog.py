"""The cards that one case can name: those it invents, then the real ones."""

import re
from typing import Any

from mtg_conformance.cards import CardSource, bundled_definition, card_from_definition, face_names, fold
from mtg_conformance.files.reading import did_you_mean, shown
from mtg_conformance.protocol import Card, Face

_WORD = re.compile(r"[^\W_]+")


class Catalog:
    def __init__(self, source: CardSource) -> None:
        self._source = source
        self._invented: dict[str, Card] = {}

    def invent(self, definition: dict[str, Any]) -> bool:
        """Add a card, unless the case has invented one of that name already."""
        card = card_from_definition(definition)
        names = {fold(name) for name in (card["name"], *(face["name"] for face in card["faces"]))}
        if names & self._invented.keys():
            return False
        self._invented |= dict.fromkeys(names, card)
        return True

    def find(self, name: str) -> Card | None:
        return (self._invented.get(fold(name)) if self._invented else None) or self._source.find(name)

    def mend(self, name: str) -> str:
        """What to do about a name that is no known card."""
        if near := did_you_mean(name, (card["name"] for card in self._invented.values())):
            return near
        if nearest := self._source.nearest(name):
            return f"; did you mean {' or '.join(map(shown, nearest))}?"
        return "; check its spelling, give a card file that has it with --cards, or invent it under `cards`"


def named_only(name: str) -> Card:
    """A card that it is for the engine to know."""
    halves = (" ".join(half.split()) for half in re.split("/+", name))
    return Card(name=" // ".join(halves), layout="normal", faces=[])


def token_card(token: dict[str, Any]) -> Card:
    keywords = token.get("keywords", [])
    face = Face(
        name=" ".join(token["name"].split()),
        cost="",
        colors=token.get("colors", []),
        supertypes=token.get("supertypes", []),
        types=token["types"],
        subtypes=[word[:1].upper() + word[1:] for word in token.get("subtypes", [])],
        keywords=keywords,
        text="\n".join(keyword.capitalize() for keyword in keywords),
    )
    if "pt" in token:
        face["power"], face["toughness"] = token["pt"].replace(" ", "").split("/")
    return Card(name=face["name"], layout="normal", faces=[face])


def halves(card: Card) -> list[str]:
    """The names of a card's faces, if it has several."""
    names = face_names(card["name"])
    names = names if len(names) > 1 else [face["name"] for face in card["faces"]]
    return names if len(names) > 1 else []


def may_make_token(card: Card, name: str) -> bool:
    """Whether a card's text or abilities speak of a token with each word of this name."""
    words = _words_of(card)
    return bool(words & {"token", "tokens", "create", "creates"}) and words.issuperset(_WORD.findall(name))


def makes_unnamed_tokens(card: Card) -> bool:
    """Whether it has a keyword that makes tokens, such as amass."""
    from mtg_oracle.cards.keyword_index import every_keyword  # which is slow, and seldom needed

    words = _words_of(card)
    words |= {word.removesuffix("s") for word in words}
    return any(each.makes_tokens and words.issuperset(each.name.split()[:2]) for each in every_keyword())


def _words_of(card: Card) -> set[str]:
    definition = None if card.get("invented") else bundled_definition(card["name"])
    said = [str(face.get(key, "")) for face in card["faces"] for key in ("text", "abilities")]
    if definition is not None:
        faces = definition.get("faces", [definition])
        said += [str(face.get(key, "")) for face in faces for key in ("keywords", "abilities")]
    return set(_WORD.findall(fold(" ".join(said).replace("\\n", " "))))
