"""The oracle with one keyword's meaning removed. Its cards are still read."""

import sys
from contextlib import ExitStack, contextmanager
from dataclasses import MISSING, fields
from unittest.mock import patch

from mtg_oracle import vocabulary as v
from mtg_oracle.cards import characteristics, keyword_index
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.grammar.parsing import parser
from mtg_oracle.state.instructions import _POSSIBLE, HANDLERS

# Actions that a player or a rule takes, and no effect.
_DONE_BY = {
    "activate": "mtg_oracle.play.activate",
    "exert": "mtg_oracle.combat.attackers._is_exerted",
    "play": "mtg_oracle.play.play_land",
    "waterbend": "mtg_oracle.stack.costs._most_tapped",
    "set in motion": "mtg_oracle.events.archenemy.set_in_motion",
}
_KEPT = (keyword_index.index, parser._grammar, parser.parse)


def _nothing_of(term):
    return lambda *_: () if issubclass(term, v.RefTerm) else 0


@contextmanager
def _emptied(registry, terms):
    """Unlike `patch.dict`, this keeps what a module that is first imported meanwhile registers."""
    before = {term: registry[term] for term in terms if term in registry}
    registry.update({term: _nothing_of(term) for term in terms})
    try:
        yield
    finally:
        for term in terms:
            del registry[term]
        registry.update(before)


def _forget():
    """Whatever the oracle has worked out from a card. The index of keywords stays true."""
    for name, module in list(sys.modules.items()):
        for member in vars(module).values() if name.startswith("mtg_oracle.") else ():
            if hasattr(member, "cache_clear") and member not in _KEPT:
                member.cache_clear()


@contextmanager
def without_meaning(record):
    blanks = {
        each.name: each.default_factory() if each.default is MISSING else each.default
        for each in fields(record)
        if each.name in record.meaning_fields()
    }
    with ExitStack() as stack:
        stack.callback(_forget)
        stack.enter_context(_emptied(HANDLERS, record.terms))
        # A cost may show only in being payable.
        costs = [term for term in record.terms if issubclass(term, v.Payable)]
        stack.enter_context(_emptied(_POSSIBLE, costs))
        if record.name in _DONE_BY:
            stack.enter_context(patch(_DONE_BY[record.name], lambda *_: 0))
        elif (
            isinstance(record, KeywordAbility) and record.named_in
        ):  # the rules that ask for it must not find it
            blanks["answers_to"] = lambda _: frozenset()
            find = characteristics.Abilities.keyword
            stack.enter_context(
                patch.object(
                    characteristics.Abilities,
                    "keyword",
                    lambda abilities, name: [] if name == record.name else find(abilities, name),
                )
            )
        stack.enter_context(patch.dict(vars(record), blanks))
        _forget()
        yield
