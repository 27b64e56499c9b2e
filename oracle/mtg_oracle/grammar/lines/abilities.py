"""One line of a card as abilities: keyword, activated, triggered, static or a spell's (113.3)."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import index
from mtg_oracle.grammar.lines import limits, paragraphs, statics
from mtg_oracle.grammar.parsing.ambiguity import only_meaning
from mtg_oracle.grammar.parsing.parser import Parse, parse
from mtg_oracle.grammar.parsing.reading import (
    Reading,
    holds_any,
    need,
    shape,
    substitute,
    uses,
    wording,
)
from mtg_oracle.grammar.parsing.text import sentences_of, split_cost, words_of
from mtg_oracle.grammar.phrases import (
    announcements,
    conditions,
    costs,
    keywords,
    sentences,
    things,
    triggers,
)

A = TypeVar("A", bound=v.Instructions)
_MODES = {
    "one": (1, 1),
    "two": (2, 2),
    "three": (3, 3),
    "one or both": (1, 2),
    "up to one": (0, 1),
    "up to two": (0, 2),
}
_CHAPTERS = {numeral: n for n, numeral in enumerate(("I", "II", "III", "IV", "V", "VI"), 1)}
TURNED_FACE_UP = (v.On("turns_face_up", "self"),)
_DONE_ONCE = "Do this only once each turn"
_EXERT = re.compile(r"You may exert (~|this creature) as (it|he|she) attacks")
# These work before the game begins, and so in no position.
_BEFORE_THE_GAME = re.compile(
    r"Partner(—[\w &]+)?|Friends forever|Doctor's companion|Choose a Background|~ can be your commander"
    r"|A deck can have any number of cards named ~"
    r"|If (this card|~) is in your opening hand, you may begin the game with it on the battlefield"
    r"|If this card is in your opening hand and you are not the starting player, you may begin the game .*"
    r"|You may reveal this card from your opening hand|Any time you could mulligan .*"
)
_ANCHOR_WORDS = re.compile(r"As (?:~|this \w+) enters, choose ([A-Z]\w+) or ([A-Z]\w+)")
_ROUNDING = re.compile(r" Round (up|down) each time\.")
_ABOUT_CASTING_IT = re.compile(
    r"(?i)(.*, )?((this spell|~) (can't be (countered|copied)$|costs|has flash)|X can't be 0"
    r"|you may cast (this spell|this card|~) (as though|from))"
)
_ONCE = "This ability triggers only once each turn"


def read_line(r: Reading, line: str) -> list[v.Ability]:
    """Raises Unread."""
    if r.is_spell:  # what is in square brackets counts, unless a cost has removed it (702.148a)
        line = re.sub(r"(?<= )\[([^][]+)\]", r"\1", line)
    if rounded := _ROUNDING.search(line):
        r.rounds_up, line = rounded[1] == "up", _ROUNDING.sub("", line)
    r.line = line
    head, *bullets = line.split("\n• ")
    texts = sentences_of(head)
    need(texts)
    if (own := keywords.own_line(r, line)) is not None:
        return own
    if r.is_spell and is_instruction(line):
        return [_instructed(r, v.Spell(), texts, bullets)]
    if _BEFORE_THE_GAME.fullmatch(texts[0]) and (len(texts) == 1 or texts[1].startswith("If you do, ")):
        return []
    if _EXERT.fullmatch(texts[0]) and not bullets:
        return _exerting(r, texts[1:])
    if found := re.fullmatch(r"([IV]+(?:, [IV]+)*) — (.+)", line, re.DOTALL):
        return _chapters(r, found[1].split(", "), found[2])
    if len(texts) == 1 and not bullets and _parses("keyword_line", texts[0]):
        return list(only_meaning(r, "keyword_line", texts[0], keywords.keyword_line))
    if (
        len(texts) == 2
        and not bullets
        and _parses("keyword_line", texts[0])
        and _parses("restriction", texts[1])
    ):
        (keyword, *others) = only_meaning(r, "keyword_line", texts[0], keywords.keyword_line)
        need(not others)
        return [keyword, only_meaning(r, "restriction", texts[1], partial(limits.of_keyword, keyword))]
    if parts := split_cost(head):
        return [_activated(r, parts[0], sentences_of(parts[1]), bullets)]
    if len(texts) == 1 and _parses("spell_rule", texts[0]):
        return [only_meaning(r, "spell_rule", texts[0], _casting)]
    if re.match(r"(When|Whenever|At)\b", texts[0]):
        return [_triggered(r, texts, bullets)]
    if bullets and len(texts) == 1 and (anchors := _ANCHOR_WORDS.fullmatch(texts[0])):
        return _anchored(r, anchors.groups(), bullets)
    need(not bullets)
    return statics.read(r, texts)


def is_instruction(line: str) -> bool:
    """Whether a line of an instant or sorcery is followed as it resolves (113.3a)."""
    first = next(iter(sentences_of(line.partition("\n")[0])), "")
    triggered = re.match(r"(When|Whenever|At)\b(?![^,]*\b(this turn|next|of combat)\b)", first)
    static = _ABOUT_CASTING_IT.match(first)
    other = triggered or static or split_cost(line) or "your graveyard, " in first and "this card" in first
    return not (
        other
        or line.lower().startswith(tuple(index().line_readers))
        or _BEFORE_THE_GAME.fullmatch(first)
        or _parses("keyword_line", first)
        or _parses("spell_rule", first)
    )


def _parses(start: str, text: str) -> bool:
    return bool(parse(start, words_of(text)))


def _instructed(
    r: Reading, ability: A, texts: Sequence[str], bullets: Sequence[str], opening: Parse | None = None
) -> A:
    if not bullets or _is_table(bullets):
        paragraphs.read(r, texts, opening)
        r.effects += [_row(r, *row.split(" | ", 1)) for row in bullets]
        return v.changed(ability, effects=_finished(r), targets=tuple(r.slots))
    if list(texts[1:]) == ["You may choose the same mode more than once"]:
        need(isinstance(ability, v.Spell))
        ability, texts = v.changed(ability, repeats_modes=True), [f"{texts[0]} —"]
    if opening is None and len(texts) == 2 and isinstance(ability, v.Spell):
        ability = only_meaning(r, "more_modes", texts[1], partial(_with_more_modes, ability, len(bullets)))
        texts = [f"{texts[0]} —"]
    if opening is None:
        need(len(texts) == 1)
        opening = only_meaning(r, "modal", texts[0], lambda _, tree: tree)
    else:
        need(not texts)
    need(opening.data == "modal" and not r.slots)
    modes = []
    for bullet in bullets:
        inner = r.copy()
        paragraphs.read(inner, sentences_of(bullet))
        need(inner.zone == r.zone)
        modes.append(v.Mode(_finished(inner), tuple(inner.slots)))
    count, _, unused = " ".join(opening.children[1:-1]).partition(" that ")
    if unused:
        need(not isinstance(ability, v.Spell))
        ability = v.changed(ability, new_modes="this_turn" if unused.endswith("turn") else "ever")
    choose = _MODES.get(count, (int(count == "one or more"), len(modes)))
    return v.changed(ability, modes=tuple(modes), choose=choose)


def _is_table(bullets: Sequence[str]) -> bool:
    return all(" | " in each for each in bullets)


def _row(r: Reading, results: str, text: str) -> v.Effect:
    """Only one row of a results table is followed, so none knows of another (706.3a)."""
    need(any(isinstance(each, v.RollDie) for each in r.effects))
    holds = only_meaning(r.copy(), "condition", results, conditions.condition)
    inner = replace(r.copy(), effects=[])
    paragraphs.read(inner, sentences_of(text))
    r.slots = inner.slots
    return v.If(holds, tuple(inner.effects))


def _with_more_modes(ability: A, modes: int, r: Reading, tree: Parse) -> A:
    holds, optional, how_many = tree.children
    least, most = {"both": (2, 2), "two": (2, 2), "any number": (0, modes)}.get(wording(how_many), (1, modes))
    choose = (min(least, 1) if optional else least, most)
    return v.changed(ability, any_modes_if=conditions.condition(r, holds), choose_then=choose)


def _finished(r: Reading) -> tuple[v.Effect, ...]:
    return tuple(sentences.without_idle_memories(r.effects))


def _chapters(r: Reading, numerals: list[str], text: str) -> list[v.Ability]:
    """A Saga's chapter abilities (714.2)."""
    head, *bullets = text.split("\n• ")
    need("Saga" in r.face.type and set(numerals) <= _CHAPTERS.keys())
    chapter = _instructed(r, v.Triggered(), sentences_of(head), bullets)
    events = (v.On("counters_put", "self", counter="lore", reaching=_CHAPTERS[each]) for each in numerals)
    return [v.changed(chapter, on=(on,)) for on in events]


def _anchored(r: Reading, words: tuple[str, ...], bullets: list[str]) -> list[v.Ability]:
    """It has the ability of the word that was chosen (614.12c). The bullets are in the words' order."""
    need(len(words) == len(bullets))
    found: list[v.Ability] = [v.Enters(effects=(v.ChooseOption(words),))]
    for word, bullet in zip(words, bullets, strict=True):
        given = tuple(read_line(r.copy(), bullet))
        need(not holds_any(given, v.SetTypes, v.AddTypes, v.SetColors, v.Control))  # their layers are past
        found.append(v.Continuous("self", (v.Grant(abilities=given),), condition=v.Chose(word)))
    return found


def _exerting(r: Reading, texts: list[str]) -> list[v.Ability]:
    """Exerting as it attacks, and the trigger linked to that (701.43d)."""
    found: list[v.Ability] = [v.Rule("may_exert")]
    if texts:
        need(texts[0].startswith("When you do, "))
        first = texts[0].replace("When you do", "Whenever you exert this creature", 1)
        found.append(_triggered(r, [first, *texts[1:]], []))
    return found


def _activated(r: Reading, price: str, texts: list[str], bullets: list[str]) -> v.Activated:
    if r.is_spell:
        r.face = v.changed(r.face, type="Card")
    ability = v.Activated(cost=only_meaning(r, "costs", price, lambda r, tree: costs.costs(r, tree.children)))
    need(not r.slots)
    ability, closing = v.changed(ability, least_x=r.least_x), []
    while texts and _parses("restriction", texts[-1]):
        closing.append(texts.pop())
    start = r.copy()
    ability = _instructed(r, ability, texts, bullets)
    for text in closing:
        ability = only_meaning(start, "restriction", text, partial(limits.restricted, ability))
    has_x = paragraphs.needs_x(ability.cost)
    need(not announcements.chooses_x(ability) if has_x else not wants_x(ability))
    need(texts and (r.zone != "battlefield" or r.face.type != "Card"))
    return v.changed(ability, zone=start.zone if r.zone == "battlefield" else r.zone)


def wants_x(ability: v.Instructions) -> bool:
    if announcements.chooses_x(ability):  # which is too late for its targets
        return paragraphs.needs_x(ability.targets)
    defined = holds_any(ability, v.SetX)
    return not defined and paragraphs.needs_x((ability.effects, ability.targets, ability.modes))


def _triggered(r: Reading, texts: list[str], bullets: list[str]) -> v.Triggered:
    once, done_once = texts[-1] == _ONCE, texts[-1] == _DONE_ONCE
    rest = texts[1 : len(texts) - once - done_once]

    def meaning(r: Reading, tree: Parse) -> v.Triggered:
        event, *body = tree.children
        ability, holds, opening = triggers.trigger(r, event), None, body[-1]
        need(not r.slots)
        statement = opening.children[0] if opening.data == "where_x" else opening
        if len(body) == 2:
            holds = conditions.condition(r, body[0])
        elif statement.data == "conditional":  # 603.4
            holds = conditions.condition(r, statement.children[0])
            plain = Parse("plainly", statement.children[1:])
            opening = Parse("where_x", [plain, opening.children[1]]) if opening.data == "where_x" else plain
        need(not r.slots and _is_table(bullets) != (opening.data == "modal"))
        ability = _instructed(r, v.changed(ability, condition=holds), rest, bullets, opening)
        if r.zone == "stack" and len(ability.on) > 1:  # its own casting is seen from anywhere (113.6k)
            need(not r.is_spell and not uses((ability.effects, ability.targets, holds), "self", "subject"))
            r.zone = "battlefield"
        leaves = any(on.subject in ("self", "host") and on.origin == "battlefield" for on in ability.on)
        return v.changed(
            ability,
            zone="battlefield" if leaves else r.zone,
            once_per_turn=once,
            done_once_per_turn=done_once,
        )

    ability = only_meaning(r, "triggered", texts[0], meaning)
    if r.event_is_x and wants_x(ability):
        ability = substitute(ability, {"x": "that_much"})
    need(not done_once or len(ability.effects) == 1 and isinstance(ability.effects[0], v.May))
    on_entering = all(
        on.subject == "self" and (on.destination == "battlefield" or on.event == "casts") for on in ability.on
    )
    need(not r.is_spell or r.zone != "battlefield" or all(on.subject == "self" for on in ability.on))
    need(not wants_x(ability) or on_entering and "X" in r.face.cost or ability.on == TURNED_FACE_UP)
    return ability


def _casting(r: Reading, tree: Parse) -> v.Casting:
    match shape(tree):
        case "additional_cost", this, *deeds:
            things.definite(r, this)
            found = v.Casting(additional=costs.costs(r, deeds))
        case "optional_cost", this, deed:
            things.definite(r, this)
            found = v.Casting(optional=costs.costs(r, [deed]))
            need(not paragraphs.needs_x(found))
        case "additional_choice", this, *deeds:
            things.definite(r, this)
            found = v.Casting(one_of=tuple(costs.costs(r, [each]) for each in deeds))
            need(not paragraphs.needs_x(found))
        case "mana_for_x", *_:
            need("X" in r.face.cost)
            found = v.Casting(additional=v.Cost(x_paid_with=limits.letters_for_x(tree)))
        case "cast_only_both", _, when, holds:
            found = v.Casting(condition=v.AllOf((conditions.timing(when), conditions.condition(r, holds))))
        case "free_to_cast", holds, _:
            found = v.Casting(alternative=v.Cost(), condition=conditions.condition(r, holds))
        case "alternative_cost", holds, *deeds, _:
            condition = conditions.condition(r, holds) if holds else None
            found = v.Casting(alternative=costs.costs(r, deeds), condition=condition)
        case _, _, when:
            timed = when.data in ("during", "before_attackers")
            found = v.Casting(condition=conditions.timing(when) if timed else conditions.condition(r, when))
    need(not r.slots)
    return found
