"""Finding keywords. The folder `keywords/` is the list of them, and a file is imported on first use.

Which file brings which word is learned by importing them all once. That index is kept in the user's cache.
"""

import os
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path

import msgspec

from mtg_oracle import vocabulary as v
from mtg_oracle.cache import kept
from mtg_oracle.cards import keywords
from mtg_oracle.cards.keywords import (
    Abilities,
    Form,
    KeywordAbility,
    KeywordAction,
    KeywordRecord,
    Mechanic,
    Wording,
)
from mtg_oracle.errors import NotSupported
from mtg_oracle.vocabulary.words import STATES

_FOLDER = Path(__file__).parents[1] / "keywords"
_LARK_RULE = {"player_deed": "deed"}

Source = tuple[str, str]  # a module of `keywords/`, and the name of a record or class in it


class Index(msgspec.Struct):
    """For each sort of word, where each is defined."""

    abilities: dict[str, Source] = {}
    actions: dict[str, Source] = {}
    short_forms: dict[str, Source] = {}
    line_readers: dict[str, Source] = {}
    designations: dict[str, Source] = {}
    qualities: dict[str, Source] = {}  # designations among them
    tokens: dict[str, Source] = {}
    events: dict[str, Source] = {}
    notes: dict[str, Source] = {}
    terms: dict[str, Source] = {}  # by their `kind`
    wordings: dict[str, Source] = {}  # by the labels of their trees
    forms: dict[str, Form | None] = {}
    grammar: list[str] = []


@cache
def index() -> Index:
    stamps = [(each.path, each.stat().st_size, each.stat().st_mtime_ns) for each in _files()]
    makers = b"".join(Path(each).read_bytes() for each in (__file__, keywords.__file__))
    return kept("keywords", repr(stamps).encode() + makers, Index, _indexed)


def _files() -> list[os.DirEntry[str]]:
    found = (
        each for folder in ("abilities", "actions", "mechanics") for each in os.scandir(_FOLDER / folder)
    )
    named = (each for each in found if each.name.endswith(".py") and each.name[0].isalpha())
    return sorted(named, key=lambda each: each.path)


def _indexed() -> Index:
    made = Index()
    for file in map(Path, _files()):
        module = f"{file.parent.name}.{file.stem}"
        members = vars(import_module(f"mtg_oracle.keywords.{module}"))
        if not any(isinstance(each, KeywordRecord) for each in members.values()):
            raise ValueError(f"{file} defines no keyword")
        for name, member in members.items():
            if isinstance(member, KeywordRecord):
                _enter(made, member, (module, name))
            elif isinstance(member, type) and issubclass(member, v.Node) and module in member.__module__:
                _claim(made.terms, str(member.__struct_config__.tag), (module, name))
    return made


def _enter(made: Index, record: KeywordRecord, source: Source) -> None:
    labels = [f"{source[0].replace('.', '_')}_{source[1].lower()}_{n}" for n in range(len(record.wordings))]
    brought: list[tuple[dict[str, Source], list[str]]] = [
        (made.designations, [*record.designations]),
        (made.qualities, [*record.designations, *record.qualities]),
        (made.tokens, [face.name for face in record.tokens]),
        (made.events, [*record.events]),
        (made.notes, [*record.notes]),
        (made.wordings, labels),
    ]
    if isinstance(record, Mechanic):
        brought.append((made.line_readers, [*record.openings]))
    else:
        brought.append(
            (made.abilities if isinstance(record, KeywordAbility) else made.actions, [record.name])
        )
    if isinstance(record, KeywordAbility):
        made.forms[record.name] = record.form
        brought.append((made.short_forms, [*record.short_forms]))
        brought.append((made.line_readers, [record.name] if record.read_line else []))
    for table, words in brought:
        for word in words:
            _claim(table, word, source)
    made.grammar += [record.grammar] if record.grammar else []
    for label, wording in zip(labels, record.wordings, strict=True):
        rule = _LARK_RULE.get(wording.place, wording.place)
        made.grammar.append(f"%extend {rule}: ({wording.text}) -> {label}")


def _claim(table: dict[str, Source], word: str, source: Source) -> None:
    if table.setdefault(word, source) != source:
        raise ValueError(f"{word!r} is defined by both {'.'.join(table[word])} and {'.'.join(source)}")


@cache
def defined_at(source: Source) -> object:
    return getattr(import_module(f"mtg_oracle.keywords.{source[0]}"), source[1])


def record_in(table: dict[str, Source], word: str) -> KeywordRecord:
    """The record that brings a word of one of the index's tables."""
    record = defined_at(table[word])
    assert isinstance(record, KeywordRecord)
    return record


def line_reader(opening: str) -> KeywordAbility | Mechanic:
    record = record_in(index().line_readers, opening)
    assert isinstance(record, KeywordAbility | Mechanic)
    return record


def every_keyword() -> Iterator[KeywordAbility | KeywordAction]:
    """This imports every file."""
    for source in (*index().abilities.values(), *index().actions.values()):
        record = defined_at(source)
        assert isinstance(record, KeywordAbility | KeywordAction)
        yield record


@lru_cache(maxsize=1024)
def ability_named(name: str) -> KeywordAbility | None:
    record = record_in(index().abilities, name) if name in index().abilities else None
    return record if isinstance(record, KeywordAbility) else None


def record_of(keyword: v.Keyword) -> KeywordAbility:
    """Raises NotSupported."""
    record = ability_named(keyword.name)
    if record is None:
        raise NotSupported(f"the keyword {keyword.name!r} is not known")
    return record


def is_keyword(word: str) -> bool:
    """Whether it is a keyword ability's name or short form."""
    return word in index().abilities or word in index().short_forms


@cache
def check_keyword(word: str) -> None:
    """Rules code that asks for a misspelled keyword would never find it."""
    if not is_keyword(word):
        raise LookupError(f"no file in keywords/abilities defines {word!r}")


def is_state(word: str) -> bool:
    """Whether it is a quality such as "tapped" or "renowned"."""
    return word in STATES or word in index().qualities


def wording_labelled(label: str) -> Wording | None:
    """The wording that made a tree, if a keyword's did."""
    if label not in index().wordings:
        return None
    return record_in(index().wordings, label).wordings[int(label.rpartition("_")[2])]


def token_named(name: str) -> v.Face | None:
    faces = record_in(index().tokens, name).tokens if name in index().tokens else ()
    return next((face for face in faces if face.name == name), None)


@lru_cache(maxsize=1024)
def keyword_named(text: str) -> v.Keyword:
    """A keyword from its short form: "flying", "swampwalk", "protection from red"."""
    if index().forms.get(text) == "plain":
        return v.Keyword(text)
    if text not in index().short_forms:
        raise NotSupported(f"the keyword {text!r} is not known")
    record = record_in(index().short_forms, text)
    assert isinstance(record, KeywordAbility)
    return record.short_forms[text]


def short_form(keyword: v.Keyword) -> str | None:
    record = record_of(keyword)
    if record.form == "plain" and keyword == v.Keyword(keyword.name):
        return keyword.name
    return next((text for text, meant in record.short_forms.items() if meant == keyword), None)


@lru_cache(maxsize=1024)
def names_of(keyword: v.Keyword) -> frozenset[str]:
    """The words that a keyword answers to."""
    answers_to = record_of(keyword).answers_to
    return answers_to(keyword) if answers_to else frozenset({keyword.name})


@lru_cache(maxsize=4096)
def stands_for(keyword: v.Keyword) -> Abilities:
    """Raises NotSupported."""
    abilities = record_of(keyword).abilities
    return abilities(keyword) if abilities else ()
