"""The records in which a file of `keywords/` says all there is to say about its keyword (701, 702)."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, Literal

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.ways_to_pay import SpecialAction, WayToPay
from mtg_oracle.editions.rule_numbers import number_in

if TYPE_CHECKING:
    from mtg_oracle.grammar.parsing.reading import Reading
    from mtg_oracle.state.context import Context
    from mtg_oracle.state.objects import Entity, GameObject

Abilities = tuple[v.Ability, ...]

# Where a wording stands in a card's text, and what its reader gives.
Place = Literal[
    "keyword",  # among other keywords, printed or granted: list[v.Keyword]
    "keyword_line",  # on a line of its own: list[v.Keyword]
    "deed",  # what you do: list[Item]
    "player_deed",  # what any player does, who is `r.actor`: list[Item]
    "predicate",  # what an object does; the reader gets the subject first: list[Item]
    "happening",  # what follows "whenever" and a subject, which the reader gets first: Occasion
    "object_state",  # what follows "a creature that": v.Ref of those so, or a v.Filter of qualities
    "definite",  # a particular object or player, such as "your Ring-bearer": Thing
    "player",  # the same, where only a player can stand: Thing
    "holder",  # the same, before an apostrophe: Thing
    "event",  # all that follows "whenever": Occasion
    "fact",  # a condition: v.Condition
    "term",  # an amount: v.Amount
    "counted",  # what follows "for each": v.Amount
]

# What follows a keyword ability's name. With "cost" and "cost with X" it is mana, or a dash and other costs.
Form = Literal["plain", "number", "cost", "cost with X"]


@dataclass(frozen=True)
class Wording:
    """One more alternative for a rule of the grammar."""

    place: Place
    text: str  # in Lark's notation; words are in lower case and without a verb's final "s"
    read: Callable[..., Any]  # gets the Reading, then each part of the text that is not quoted


@dataclass(frozen=True, kw_only=True, eq=False)
class KeywordRecord:
    """What keyword abilities and keyword actions have in common."""

    name: str  # in lower case
    rule: Mapping[str, str]  # its number from each of these editions on
    named_in: tuple[str, ...] = ()  # the modules of other rules that name it, and so hold its meaning
    terms: tuple[type, ...] = ()  # the terms of the vocabulary whose handlers hold its meaning

    wordings: tuple[Wording, ...] = ()
    grammar: str = ""  # further Lark rules, which its wordings use

    # Words that it adds to the vocabulary. A designation or quality is also an adjective in a card's text.
    designations: tuple[v.Designation, ...] = ()  # what a permanent can become, by SetStatus
    qualities: Mapping[str, Callable[[GameObject], bool]] = field(default_factory=dict)
    tokens: tuple[v.Face, ...] = ()  # predefined tokens (111.10)
    makes_tokens: bool = False  # which the card's own text need not name
    events: Mapping[v.KeywordEvent, str] = field(default_factory=dict)  # told as "{subject} explores"
    notes: Mapping[str, str] = field(default_factory=dict)  # for `Game.note`, told with its facts' names

    def __post_init__(self) -> None:
        if not any(getattr(self, name) for name in self.meaning_fields()):
            raise ValueError(f"the keyword {self.name!r} has no meaning, and would be read and do nothing")

    @classmethod
    def meaning_fields(cls) -> list[str]:
        """The fields that say what it does in a game, and not how it is written."""
        return [each.name for each in fields(cls) if each.name not in _DESCRIPTIVE]

    def number_in(self, edition: str) -> str | None:
        return number_in(self.rule, edition)


_DESCRIPTIVE = frozenset(
    """name rule wordings grammar designations tokens events notes form accepts granted_to short_forms
    answers_to openings read_line gather_lines complete_face makes_tokens""".split()
)


@dataclass(frozen=True, kw_only=True, eq=False)
class KeywordAbility(KeywordRecord):
    """A keyword ability (702). On a card it is a `v.Keyword` of this name."""

    # How it is written.
    form: Form | None = "plain"  # none if it has only its own wordings
    accepts: Callable[[v.Keyword], bool] | None = None  # what this refuses is not read from text
    granted_to: tuple[Literal["permanent", "spell"], ...] = ()  # other text that grants it is not read
    short_forms: Mapping[str, v.Keyword] = field(default_factory=dict)  # such as "swampwalk"
    answers_to: Callable[[v.Keyword], frozenset[str]] | None = None  # the words for `has`, if not its name
    # Reads a whole line that begins with its name, such as "Boast — ...", or declines it with None.
    read_line: Callable[[Reading, str], list[v.Ability] | None] | None = None
    # Given the lines of a face where one begins with its name, gives them as `read_line` needs them.
    gather_lines: Callable[[Sequence[str]], list[str]] | None = None
    # Given the lines and abilities of a face that has it, gives the face's abilities.
    complete_face: Callable[[v.Face, Sequence[str], list[v.Ability]], list[v.Ability]] | None = None

    # What it does.
    abilities: Callable[[v.Keyword], Abilities] | None = None  # those that it stands for
    casting: WayToPay | None = None  # a way to cast or pay for the spell, which a player chooses by its name
    special: SpecialAction | None = None  # the special action that it allows (116)

    # Hooks. Each is called for an object that has the keyword, or that was cast for its cost.
    illegal_targets: Callable[[GameObject], bool] | None = None  # whether the spell resolves even so (608.2b)
    leaving_stack: Callable[[GameObject], v.Zone | None] | None = None  # where it goes, resolved (608.2n)
    merges: Callable[[GameObject, Sequence[Entity]], bool] | None = None  # with a legal target; did it?
    becoming_permanent: Callable[[GameObject, GameObject], None] | None = None  # the spell, what will enter
    resolved: Callable[[Context, GameObject], None] | None = None  # with the permanent or card that it became
    any_time: Callable[[GameObject], None] | None = None  # with a permanent, whenever anything has changed
    # An optional cost to attack, given the creature and all that are declared; once an instance (508.1g).
    as_it_attacks: Callable[[GameObject, Sequence[GameObject]], None] | None = None
    # What is done, in place of the state-based action, when it has no legal host (704.5m, 704.5n).
    illegal_host: Callable[[GameObject], Callable[[], None] | None] | None = None
    blockable_by: Callable[[GameObject, GameObject], bool] | None = None  # this attacker, a blocker (509.1b)
    can_block: Callable[[GameObject, GameObject], bool] | None = None  # this blocker, an attacker


@dataclass(frozen=True, kw_only=True, eq=False)
class KeywordAction(KeywordRecord):
    """A keyword action (701)."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Mechanic(KeywordRecord):
    """What brings words of its own but is no keyword, such as the monarch or a Class's levels."""

    openings: tuple[str, ...] = ()  # in lower case, how the lines begin that it reads as a keyword does
    read_line: Callable[[Reading, str], list[v.Ability] | None] | None = None
    gather_lines: Callable[[Sequence[str]], list[str]] | None = None
