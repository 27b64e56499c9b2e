"""Single words: which class each belongs to, and what it names."""

import re
from functools import lru_cache
from importlib.resources import files

from mtg_oracle.cards.keyword_index import index
from mtg_oracle.vocabulary import words

_NUMBERS = {
    word: number
    for number, word in enumerate(
        """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty""".split()
    )
} | {"thirty": 30, "forty": 40, "fifty": 50}
ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7}

# Nouns that are on no type line.
GENERAL_NOUNS = frozenset(
    """permanent spell card token player opponent ability source commander outlaw""".split()
)
_SUBTYPES = frozenset(files(__package__).joinpath("creature_types.txt").read_text("utf-8").split()).union(
    *words.SUBTYPES_OF.values()
)
_IRREGULAR_PLURALS = {
    "Mice": "Mouse", "Oxen": "Ox", "Fungi": "Fungus", "Homunculi": "Homunculus", "Cyclopes": "Cyclops",
    "Pegasi": "Pegasus", "Octopi": "Octopus", "Children": "Child",
}  # fmt: skip
_SAME_IN_PLURAL = frozenset(
    """Merfolk Treefolk Moonfolk Kithkin Eldrazi Equipment Plains Myr Kor Kavu Samurai Fish
    Jellyfish Elk Sheep Aurochs Zubera Vedalken Djinn Efreet Spacecraft Food Phyrexian Astartes
    Aetherborn Ninja Spawn""".split()
)
_STATES = frozenset(
    """tapped attacking blocking blocked unblocked enchanted equipped colorless monocolored
    multicolored fortified historic modified kicked activated triggered""".split()
)
_OTHER_FORMS = {
    "has": "have", "are": "is", "were": "was", "an": "a", "does": "do", "doesn't": "don't", "dies": "die",
    "paying": "pay", "discarding": "discard", "sacrificing": "sacrifice", "exiling": "exile",
    "removing": "remove", "foraging": "forage", "waterbending": "waterbend", "copies": "copy",
    "hasn't": "haven't", "themselves": "itself", "himself": "itself", "herself": "itself",
}  # fmt: skip
# Words that may stand before "counter" without naming a kind.
_NOT_KINDS = frozenset(
    """a an all and any another additional each may many more no of or that the then those these to
    with more fewer same different its their instead""".split()
)
# Kinds of counter that carry rules of their own (122.1), which the oracle does not have.
_RULED_KINDS = frozenset({"hone", "ticket"})

_CLASSES = {
    "SIZE": re.compile(r"(\d{1,4}|X)/(\d{1,4}|X)"),
    "BOOST": re.compile(r"[+-](\d{1,4}|X)/[+-](\d{1,4}|X)"),
    "SYMBOLS": re.compile(r"(\{[\dWUBRGCSXP/]{1,5}\})+"),
    "ENERGY": re.compile(r"(\{E\})+"),
    "QUOTE": re.compile(r'".+"'),
    "CARD_NAME": re.compile(r"«.+»"),
    "LOYALTY_COST": re.compile(r"[+-](\d{1,3}|X)|0"),
}


def _singulars(word: str) -> list[str]:
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"))
    return [word.removesuffix(old) + new for old, new in endings if word.endswith(old) and len(word) > 3]


def noun(word: str) -> tuple[str, bool | None] | None:
    """The quality that a noun names and whether it is plural, which is None where both forms are alike."""
    for form in (word, _IRREGULAR_PLURALS.get(word, word), *_singulars(word)):
        if form.lower() in GENERAL_NOUNS:
            return form.lower(), form != word
        if form in _SUBTYPES or form.capitalize() in words.CARD_TYPES:
            return form[0].upper() + form[1:], None if word in _SAME_IN_PLURAL else form != word
    return None


def adjective(word: str) -> tuple[str, bool] | None:
    """The quality that an adjective names, and whether it affirms it."""
    lower = word.lower()
    if lower in _STATES or lower in index().qualities or lower in words.COLORS:
        return lower, True
    if lower.capitalize() in words.SUPERTYPES:
        return lower.capitalize(), True
    if lower in ("untapped", "face-up", "face-down"):
        return "tapped" if lower == "untapped" else "face down", lower == "face-down"
    if lower.startswith("non") and (rest := word[3:].removeprefix("-")):
        denied = noun(rest) or (None if rest.startswith("non") else adjective(rest))
        return (denied[0], False) if denied else None
    return None


def number(word: str) -> int | None:
    return int(word) if re.fullmatch(r"[0-9]{1,4}", word) else _NUMBERS.get(word.lower())


def cycled_type(word: str) -> str | None:
    """The type in a word such as "Forestcycling"."""
    named = noun(word.removesuffix("cycling").capitalize()) if word.endswith("cycling") else None
    return named[0] if named else None


def walked_type(word: str) -> str | None:
    """The land type in a word such as "swampwalk"."""
    land = word.removesuffix("walk").capitalize()
    return land if word.endswith("walk") and (land == "Land" or words.sort_of(land) == "Land") else None


def _names_counter(word: str) -> bool:
    if _CLASSES["BOOST"].fullmatch(word):
        return "X" not in word
    plain = word.isalpha() and word.islower() and number(word) is None
    return word in words.KEYWORD_COUNTERS or plain and word not in _NOT_KINDS | _RULED_KINDS


@lru_cache(maxsize=8192)
def keys_of(word: str) -> frozenset[str]:
    """All that a word can match in the grammar: itself, its uninflected form, and its classes."""
    lower = word.lower()
    form = index().forms.get(lower)
    classes = {
        "NOUN": noun(word),
        "ADJECTIVE": adjective(word),
        "COLOR_WORD": lower in words.COLORS,
        "NUMERAL": word == "X" or number(word) is not None,
        "ORDINAL": lower in ORDINALS,
        "KIND": _names_counter(word),
        "PLAIN_KEYWORD": form == "plain",
        "COST_KEYWORD": form in ("cost", "cost with X"),
        "NUMBER_KEYWORD": form == "number",
        "LANDWALK": walked_type(word),
        "TYPECYCLING": cycled_type(word),
        **{name: pattern.fullmatch(word) for name, pattern in _CLASSES.items()},
    }
    forms = {lower, _OTHER_FORMS.get(lower, lower), *_singulars(lower)}
    return frozenset(forms | {name for name, fits in classes.items() if fits})
