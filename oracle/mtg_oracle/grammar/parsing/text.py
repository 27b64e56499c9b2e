"""From printed text to lines, sentences and words, in today's wording."""

import re
from functools import cache, lru_cache

from mtg_oracle.cards.keyword_index import index
from mtg_oracle.grammar.parsing.lexicon import noun
from mtg_oracle.vocabulary import Face

SELF = "~"

_SIGNS = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "—", "\xa0": " ", "\r": ""})
_REWORDINGS = [
    (re.compile(old), new)
    for old, new in (
        (r" ?\([^()\n]*\)", ""),  # reminder text (207.2a)
        (r"[ \t]+", " "),
        (r" --? ", " — "),
        (r"(?m) --?$", " —"),
        (r"(?m)^(\* |\+ (?=\{))", "• "),  # a plus sign is a bullet too (702.172b)
        (r"(?m)^\[([+-]?[\dX]+)\]:", r"\1:"),
        (r"\bCARDNAME\b", SELF),
        (r"\b(enters?|entered) the battlefield\b", r"\1"),
        (r"\b(comes?) into play\b", "enters"),
        (r"\bconverted mana cost", "mana value"),
        (r" to (your|his or her|their) mana pool\b", ""),
        (r"\bhis or her\b", "their"),
        (r"\bhe or she\b", "that player"),
        (r"\bhim or her\b", "them"),
        (r" instead of (one|two|putting (it|them) into your hand)(?=\.| if )", " instead"),
        (r"(\bsacrifices? [^.,]*?) of their choice(?= (?:with|that|other|of) )", r"\1"),
        # X is defined at the sentence's end, unless a pronoun would then mean something else.
        (
            r', where X is ((?:(?!\b(?:its?|their|that|those)\b)[^,."\n])+)'
            r'(, (?:then|and|put|reveal) (?!Y)[^."\n]*)\.',
            r"\2, where X is \1.",
        ),
        (r"\ba second target\b", "another target"),
        (r"\blife total becomes equal to\b", "life total becomes"),
        (r"\bActivate this ability only\b", "Activate only"),
        (r"\bonly any time you could cast a sorcery\b", "only as a sorcery"),
        (r"\b([Tt])otem armor\b", "umbra armor"),
        (r"\b(engines|Mirrodin)!", r"\1"),
        (
            r"(?m)^([IV]+(?:, [IV]+)* — )(?!Choose)[A-Z][\w'! -]{0,30} — (?=\S)",
            r"\1",
        ),  # a flavor word (207.2d)
        (r"(?m)^∞ —", "Infinity —"),
        (r"\b([Ii]t|[Tt]hat|[Hh]e|[Ss]he|[Tt]here)'s\b", r"\1 is"),
        (r"\b([Tt]hey|[Yy]ou)'re\b", r"\1 are"),
        (r"\b([Yy]ou|[Tt]hey)'ve\b", r"\1 have"),
        (r"\b(is|are|was|were)n't\b", r"\1 not"),
        (r"(?<=[a-z])(?<!your opponent)s'(?= )", "'s"),
        (r"(?<=your opponents)'", "'s"),
        (r"\buntil the end of turn\b", "until end of turn"),
        (r"\bcast your next ([^,.]+ this turn,)", r"next cast a \1"),
        (
            r"\bcopy the next ([^,.]+) you cast this turn when you cast it",
            r"when you next cast a \1 this turn, copy it",
        ),
        (r"(?m)^([IV, ]+ — )[A-Z][\w'!? -]{0,40} — ", r"\1"),  # a chapter's flavor word (207.2d)
        # Level bars and station symbols get a name to be known by (716.2, 721.2).
        (r"(?m)^(\{.*\}): Level (\d)$", r"Class level \2: \1"),
        (r"(?ms)^(Station$.*\n)(\d+\+) \| (.*\n)(\d+\+) \| ", r"\1Station \2: \3Station \4: "),
        (r"(?ms)^(Station$.*?)^(\d+\+) \| ", r"\1Station \2: "),
        (r",? and (?=mana of any \w+ can be spent|(you|they) may spend mana as though)", ". "),
        # A row of a results table is part of the ability above it, as a mode is (706.3).
        (r"(?m)^(\d+) ?[—-] ?(\d+) \| ", r"• The result is \1 through \2 | "),
        (r"(?m)^(\d+)\+ \| ", r"• The result is \1 or more | "),
        (r"(?m)^(\d+(?: or less)?) \| ", r"• The result is \1 | "),
    )
]
# These look like ability words, but have rules of their own.
_RULED_LABELS = re.compile(
    r"(?i)(boast|companion|exhaust|forecast|max speed|power-up|solved|to solve|visit|prize|gotcha|tiered"
    r"|.*villainous choice|choose\b.*|[ivx, ]+|.*\bchooses?\b.*|when\b.*|whenever\b.*|at the\b.*)"
)
_LABEL = re.compile(
    r"(?m)^(• )?([A-Z~][\w'!?~ /&.-]{0,40}(?:: [\w'! -]{1,25}(?<!\bone)(?<!\btwo))?) — (?=\S)"
)


# Another card's name is known by its capitals. With "and" in it, it could be two.
_NAMED = re.compile(
    r"(?<=\bnamed )[A-Z][\w'-]*(?:,?(?: (?:of|the|to|in|from|for|at|on|a))* [A-Z][\w'-]*)*+"
    r"(?! and (?:the )?[A-Z])"
)
_TWO_NAMED = re.compile(
    r"\bcontrol (artifact|creature)s named ((?:[A-Z]\w+ (?:of )?)+)and (?=(?:[A-Z]\w+ (?:of )?)*[A-Z]\w+[,.])"
)
_SAME_FOR = re.compile(r"(?m)^((?:At|When)[^,]*, )?([^.:\n]+\.) The same is true for ([a-z, ]+)\.$")
_NAME_FIRST = re.compile(r"\b([Cc]reates?) ([A-Z][^.:\"\n]{1,40}?), (a legendary [^.,]*? token)")
# Where a word that is also a type can only be a name.
_AS_NAME = (
    r"(?:^|(?<=[.,:] )|(?<=When )|(?<=Whenever )|(?<=[Ee]xile )|(?<=[Rr]eturn )|(?<= on )){}"
    r"(?='s |\.|,? (?:(?!spells|cards|tokens|creatures|planeswalkers)[a-z]+s|and return|then|can't|isn't)\b)"
)


@cache
def _word() -> re.Pattern[str]:
    """A keyword of several words counts as one."""
    names = sorted((name for name in index().abilities if " " in name), key=len, reverse=True)
    return re.compile(
        rf"""(?ix) "[^"]*" | «[^«»]*» | (?:\{{[^{{}}]*\}})+ | [+-]?[\dX]+/[+-]?[\dX]+
        | (?:{"|".join(map(re.escape, names))})\b
        | and/or | Urza's | 's\b | [+-]?\w+(?:-\w+)*(?:'t)? | \S"""
    )


def _is_ruled(label: str) -> bool:
    return bool(_RULED_LABELS.fullmatch(label)) or label.lower().startswith(tuple(index().line_readers))


def _spelled_out(found: re.Match[str]) -> str:
    """ "The same is true for ..." repeats the sentence before, with each keyword in place of its own."""
    trigger, sentence, others = found[1] or "", found[2], re.split(r",? and |, ", found[3])
    own = [name for name in index().abilities if len(re.findall(rf"\b{re.escape(name)}\b", sentence)) == 2]
    if len(own) != 1 or not set(others) <= set(index().abilities):
        return found[0]
    copies = (re.sub(rf"\b{own[0]}\b", each, sentence[0].upper() + sentence[1:]) for each in others)
    return trigger + (" " if trigger else "\n").join((sentence, *copies))


def lines_of(text: str) -> list[str]:
    """A card's abilities, one to a line; the modes of an ability stay with it, on lines of their own."""
    text = text.translate(_SIGNS)
    for pattern, new in _REWORDINGS:
        text = pattern.sub(new, text)
    text = _SAME_FOR.sub(_spelled_out, text) if "The same is true" in text else text
    text = "\n".join(line.strip() for line in text.split("\n") if line.strip())
    text = _LABEL.sub(lambda found: found[0] if _is_ruled(found[2]) else found[1] or "", text)
    return re.split(r"\n(?!•)", text) if text else []


def with_self(text: str, face: Face) -> str:
    """Put a sign in place of the card's own name, and of a legend's short name (201.5c)."""
    name, text = face.name.translate(_SIGNS), text.translate(_SIGNS)
    text = _NAME_FIRST.sub(r"\1 \3 named «\2»", text)
    text = _TWO_NAMED.sub(r"control a \1 named \2and a \1 named ", text)
    text = _NAMED.sub(
        lambda found: found[0] if f"{found[0]},".startswith(f"{name},") else f"«{found[0]}»", text
    )
    names, typelike = [name, name.removeprefix("A-")], []
    if "Legendary" in face.type or "Planeswalker" in face.type:
        shorts = (
            names[1].split(",")[0],
            re.split(r",| the | of ", names[1])[0],
            re.split(",? ", names[1])[0],
        )
        is_walker = "Planeswalker" in face.type
        names += [short for short in shorts if short != "The" and (is_walker or not noun(short))]
        typelike = [short for short in shorts[:2] if short not in names and short in text]
    pattern = "|".join(re.escape(name) for name in names if name.strip() and name in text)
    if pattern:  # after an article, a word that is also a type is the type
        text = re.sub(
            rf"(«[^«»]*»|{_as_type(names)})|(?<![\w-])(?:{pattern})(?![\w-])",
            lambda found: found[1] or SELF,
            text,
        )
    for short in typelike:
        text = re.sub("(?m)" + _AS_NAME.format(re.escape(short)), SELF, text)
    return text


def _as_type(names: list[str]) -> str:
    types = "|".join(re.escape(name) for name in names if noun(name))
    return rf"\b(?:[Aa]n?|[Ee]ach|[Tt]arget|another) (?:{types})\b" if types else "(?!)"


def as_printed(clause: str, face: Face) -> str:
    return re.sub("[«»]", "", clause).replace(SELF, face.name)


def sentences_of(line: str) -> list[str]:
    """A full stop within quotation marks ends the sentence only if nothing of it follows."""
    sentences, start = [], 0
    for found in re.finditer(r'"[^"]*"|\.', line):
        rest = line[found.end() :]
        if found[0] == "." or (found[0].endswith('."') and re.match(r" [A-Z~]", rest)):
            sentences.append(line[start : found.end()].strip().removesuffix("."))
            start = found.end()
    return [sentence for sentence in (*sentences, line[start:].strip()) if sentence]


@lru_cache(maxsize=1024)
def words_of(sentence: str) -> tuple[str, ...]:
    found: list[str] = []
    for word in _word().findall(sentence):
        found += (word[:-2] + '"', ",") if word.endswith(',"') else (word,)
    return tuple(found)


def split_cost(line: str) -> tuple[str, str] | None:
    """The cost and the effect of an activated ability (602.1)."""
    found = re.match(r'([^":.]+): (.*)', line, re.DOTALL)
    return (found[1], found[2]) if found else None
