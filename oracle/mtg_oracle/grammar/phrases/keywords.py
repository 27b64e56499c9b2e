"""Keyword abilities, printed or granted."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import (
    index,
    line_reader,
    record_of,
    short_form,
    wording_labelled,
)
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, Unread, need, shape, sure, uses
from mtg_oracle.grammar.phrases import costs, descriptions
from mtg_oracle.vocabulary.words import COLORS

CHOICE_OF_COLOR = v.Filter(("chosen color", "chosen color"))  # stands in until the choice has been made


def name_of(tree: Parse) -> str:
    """The quality of having a keyword."""
    word: str = tree.children[0].lower()
    return word


def keyword_line(r: Reading, tree: Parse) -> list[v.Keyword]:
    match shape(tree):
        case "keyword_line", *parts:
            return [each for part in parts for each in keyword(r, part)]
        case "keyword_with_costs", name, price:
            cost = costs.costs(r, price.children)
            need(not r.slots and not uses(cost, "x"))
            return _accepted(v.Keyword(name.lower(), cost))
    return keyword(r, tree)


def keyword(r: Reading, tree: Parse) -> list[v.Keyword]:
    match shape(tree):
        case "plain_keyword", name:
            return _accepted(v.Keyword(name.lower()))
        case "keyword_with_mana", name, mana:
            need("X" not in mana or index().forms[name.lower()] == "cost with X")
            return _accepted(v.Keyword(name.lower(), v.Cost(mana)))
        case "keyword_with_number", name, number:
            return _accepted(v.Keyword(name.lower(), amount=sure(lexicon.number(number))))
    return list(sure(wording_labelled(tree.data)).read(r, *tree.children))


def _accepted(read: v.Keyword) -> list[v.Keyword]:
    accepts = record_of(read).accepts
    need(accepts is None or accepts(read))
    return [read]


def gathered(lines: list[str]) -> list[str]:
    """A face's lines, as its keywords want them for reading."""
    for name in index().line_readers:
        if any(line.lower().startswith(name) for line in lines):
            gather = line_reader(name).gather_lines
            lines = gather(lines) if gather else lines
    return lines


def own_line(r: Reading, line: str) -> list[v.Ability] | None:
    """A line that a keyword reads for itself."""
    for name in index().line_readers:
        read = line_reader(name).read_line if line.lower().startswith(name) else None
        if read and (found := read(r, line)) is not None:
            return found
    return None


def threats(r: Reading, tree: Parse) -> list[v.Filter]:
    """The qualities after "protection from" or "hexproof from"."""
    return [each for threat in tree.children for each in _threats(r, threat)]


def _threats(r: Reading, tree: Parse) -> list[v.Filter]:
    match shape(tree):
        case ("everything",):
            return [v.Filter()]
        case ("every_color",):
            return [v.Filter((color,)) for color in COLORS]
        case ("the_chosen_color",):
            return [v.Filter(("chosen color",))]
        case ("color_of_choice",):
            return [CHOICE_OF_COLOR]
        case "threat_kind", kinds if len(kinds.children) == 1 and len(kinds.children[0].children) == 1:
            return [descriptions.qualified(v.Filter(), kinds.children[0])]
        case "threat_kind", kinds:
            described = descriptions.describe(r, kinds)
            need(described.is_object and "ability" not in described.nouns)
            return [v.changed(descriptions.filter_of(described), zone="battlefield")]
    raise Unread


def split(abilities: list[v.Ability]) -> tuple[tuple[str, ...], tuple[v.Ability, ...]]:
    """The keywords that have a short form, and all the rest."""
    forms = [(short_form(each) if isinstance(each, v.Keyword) else None, each) for each in abilities]
    return tuple(form for form, _ in forms if form), tuple(each for form, each in forms if not form)


def granted(r: Reading, tree: Parse, holder: v.Face) -> list[v.Ability]:
    """A list of keywords and quoted abilities."""
    found: list[v.Ability] = []
    for part in tree.children if tree.data == "abilities" else (tree,):
        if part.data == "quoted":
            found += r.read_quoted(part.children[0][1:-1], holder)
        else:
            found += keyword(r, part)
    return found
