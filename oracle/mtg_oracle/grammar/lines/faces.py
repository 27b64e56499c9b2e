"""A whole face: its lines, and what they have to do with each other."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import dropwhile

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import record_of, stands_for
from mtg_oracle.errors import NotSupported, Obstacle
from mtg_oracle.grammar.lines import abilities, paragraphs
from mtg_oracle.grammar.parsing.ambiguity import NotUnderstood
from mtg_oracle.grammar.parsing.obstacles import what_refused, where_it_stops
from mtg_oracle.grammar.parsing.parser import parse
from mtg_oracle.grammar.parsing.reading import Reading, Unread, holds_any, need, uses
from mtg_oracle.grammar.parsing.text import (
    as_printed,
    lines_of,
    sentences_of,
    split_cost,
    with_self,
    words_of,
)
from mtg_oracle.grammar.phrases import keywords, tokens
from mtg_oracle.vocabulary.words import CARD_TYPES, SUPERTYPES

MOST_TEXT = 5000
_OF_COMBAT = ("trample", "first strike", "double strike", "flying")
_ENTERS = (v.On("moves", "self", destination="battlefield"),)
_CHOICES = {"chosen color": ("color",), "chosen type": ("creature_type", "basic_land_type", "card_type")}


def read_face(blank: v.Face, text: str) -> v.Face:
    """Raises NotSupported, quoting each clause that is not understood."""
    if len(text) > MOST_TEXT:
        raise NotSupported(f"its text is longer than {MOST_TEXT} characters")
    types = blank.type.partition(" - ")[0].split()
    if "Vanguard" in types or "Conspiracy" in types:
        raise NotSupported(f"a {types[-1].lower()} is not read from its text; only bundled ones are known")
    if not types or not (CARD_TYPES | SUPERTYPES | {"Tribal"}).issuperset(types):
        raise NotSupported(f"the type {blank.type!r} is not known")
    obstacles: list[Obstacle] = []
    found = read_lines(blank, keywords.gathered(lines_of(with_self(text, blank))), obstacles=obstacles)
    if obstacles:
        raise stopped_by(Obstacle(as_printed(clause, blank), why) for clause, why in obstacles)
    short, others = keywords.split(found)
    return v.changed(blank, keywords=short, abilities=others)


def stopped_by(obstacles: Iterable[Obstacle]) -> NotSupported:
    distinct = tuple(dict.fromkeys(obstacles))
    return NotSupported("not understood: " + "; ".join(f'"{each.clause}"' for each in distinct), distinct)


def read_lines(
    face: v.Face, lines: Sequence[str], quoted: bool = False, obstacles: list[Obstacle] | None = None
) -> list[v.Ability]:
    """Raises NotUnderstood, unless it is given a list to which to add all that is not."""

    def refuse(line: str, error: NotUnderstood) -> None:
        if obstacles is None:
            raise error
        obstacles.extend((error.obstacle, *_unworded_after(line, error.obstacle.clause)))

    found: list[tuple[str, v.Ability]] = []
    zone: v.Zone = "command" if "Scheme" in face.type else "battlefield"
    spell = Reading(face, partial(_read_quoted, face), quoted)  # a spell's lines are one ability (113.3a)
    for line in lines:
        is_instruction = spell.is_spell and abilities.is_instruction(line)
        r = spell if is_instruction else Reading(face, spell.read_quoted, quoted, zone=zone)
        try:
            more = abilities.read_line(r, line)
            if is_instruction:
                earlier = [each for _, each in found if isinstance(each, v.Spell)]
                need(
                    not earlier
                    or not any(isinstance(each, v.Spell) and each.modes for each in earlier + more)
                )
                found = [(text, each) for text, each in found if each not in earlier]
            elif any(isinstance(each, v.Casting) and each.additional for each in more):
                spell.paid = r.paid
        except NotUnderstood as error:
            refuse(line, error)
        except Unread as error:
            refuse(line, NotUnderstood(line, what_refused(error)))
        else:
            found += ((line, each) for each in more)
    if obstacles:
        return []
    found = [(line, _keeping_choices(each, found)) for line, each in found]
    everything = [each for _, each in found]
    for line, ability in found:
        if not _has_what_it_needs(face, ability, everything, quoted):
            refuse(line, NotUnderstood(line, "nothing on the card gives what it refers to"))
    completed = _linked(everything)
    for record in dict.fromkeys(record_of(each) for each in everything if isinstance(each, v.Keyword)):
        completed = record.complete_face(face, lines, completed) if record.complete_face else completed
    return completed


def _unworded_after(line: str, clause: str) -> Iterator[Obstacle]:
    """What follows a clause that is not understood can still be parsed, though it can be given no meaning."""
    head, *bullets = line.split("\n• ")
    texts = [text for part in (*(split_cost(head) or [head]), *bullets) for text in sentences_of(part)]
    for text in list(dropwhile(lambda text: clause not in text, texts))[1:]:
        known = any(parse(start, words_of(text)) for start in ("sentence", "restriction", "modal"))
        if not known and not text.endswith("only once each turn"):
            yield Obstacle(text, where_it_stops("sentence", text))


def _read_quoted(giver: v.Face, text: str, holder: v.Face) -> tuple[v.Ability, ...]:
    """The giver's name within quotation marks means the giver, which only itself can be told (201.5a)."""
    text = re.sub(r"(?<!\w)'(.+)'(?!\w)", r'"\1"', text)
    if holder.name != giver.name:
        text = text.replace("named ~", f"named «{giver.name}»")
    face = v.changed(holder, type="Creature", cost="")
    found = read_lines(face, lines_of(text), quoted=holder.name != giver.name)
    need(found)
    return tuple(
        v.changed(each, defining=False) if isinstance(each, v.Continuous) and not holder.pt else each
        for each in found
    )


def _keeping_choices(ability: v.Ability, found: Sequence[tuple[str, v.Ability]]) -> v.Ability:
    """ "When this enters, choose a color" is linked to the abilities that speak of it (607.2d)."""
    if not isinstance(ability, v.Triggered) or ability.on != _ENTERS or len(ability.effects) != 1:
        return ability
    others = tuple(each for _, each in found if each is not ability)
    is_linked = holds_any(ability.effects, v.Decide, v.NameCard) and uses(others, *_CHOICES, "chosen name")
    return v.changed(ability, effects=(*ability.effects, v.KeepChoices())) if is_linked else ability


def _has_what_it_needs(face: v.Face, ability: v.Ability, everything: list[v.Ability], quoted: bool) -> bool:
    """What is chosen, exiled, kicked or X must come from somewhere on the face (607)."""
    if not all(tokens.is_complete(each) for each in v.walk(ability) if isinstance(each, v.Face)):
        return False
    entering = [each for each in everything if isinstance(each, v.Enters) or holds_any(each, v.KeepChoices)]
    decided = {term.what for term in v.walk((ability, *entering)) if isinstance(term, v.Decide)}
    if any(uses(ability, word) and decided.isdisjoint(kinds) for word, kinds in _CHOICES.items()):
        return False
    offers = sum(isinstance(each, v.Casting) and each.optional is not None for each in everything)
    # The offer is made once the cost is known, so it cannot change that cost.
    if uses(ability, v.Paid(v.OPTIONAL_COST)) and (offers != 1 or isinstance(ability, v.Rule)):
        return False
    if uses(ability, "chosen name") and not holds_any((ability, *entering), v.NameCard):
        return False
    if holds_any(ability, v.Giver) and not (quoted or _is_granted(ability)):
        return False
    if uses(ability, "chosen_player") and decided.isdisjoint(("player", "opponent")):
        return False
    if isinstance(ability, v.Spell) and abilities.wants_x(ability):
        casting = [each for each in everything if isinstance(each, v.Casting | v.Keyword)]
        return "X" in face.cost or paragraphs.needs_x(tuple(casting))
    if (
        isinstance(ability, v.Triggered)
        and ability.on == abilities.TURNED_FACE_UP
        and abilities.wants_x(ability)
    ):
        return paragraphs.needs_x(
            tuple(each for each in everything if isinstance(each, v.Keyword))
        )  # 702.37f
    if isinstance(ability, v.Keyword) and ability.name in _OF_COMBAT:
        return "Instant" not in face.type and "Sorcery" not in face.type  # its reminder text has the meaning
    if uses(ability, "linked"):
        if any(isinstance(it, v.Casting) and it.additional and it.additional.exile for it in everything):
            return False  # what the spell's cost exiled would be among them
        others = (stands_for(it) if isinstance(it, v.Keyword) else it for it in everything if it != ability)
        return any(map(_exiles, v.walk(tuple(others))))
    return (
        not (isinstance(ability, v.Keyword) and ability.name == "enchant")
        or "Aura" in face.type
        or not face.name
    )


def _is_granted(ability: v.Ability) -> bool:
    """Only there is the giver known to be this permanent, and still on the battlefield."""
    return isinstance(ability, v.Continuous) and not any(
        isinstance(it, v.Face) and holds_any(it, v.Giver) for it in v.walk(ability)
    )


def _exiles(term: object) -> bool:
    if isinstance(term, v.Replace):
        return term.to == "exile" and isinstance(term.on.subject, v.Filter)
    return isinstance(term, v.Move) and term.to == "exile" and term.what not in ("self", "linked")


def _linked(everything: list[v.Ability]) -> list[v.Ability]:
    """Links an ability that exiles to one that refers to the exiled cards (607.2a)."""
    if not uses(everything, "linked"):
        return everything
    return [
        v.rewrite(each, lambda term: v.changed(term, link=True) if _exiles(term) else term)
        for each in everything
    ]
