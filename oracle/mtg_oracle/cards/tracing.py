"""The words and the rule number for a name in the trace, be it a general rule's or a keyword's."""

from mtg_oracle.cards.keyword_index import index, record_in
from mtg_oracle.editions.rule_numbers import TRACED_RULES


def rule_number(name: str, edition: str) -> str | None:
    """Of a general rule, or else of the keyword that has a note or an event of that name, or that name."""
    if name in TRACED_RULES:
        return TRACED_RULES[name].number_in(edition)
    tables = (index().notes, index().events, index().abilities, index().actions)
    return next((record_in(table, name).number_in(edition) for table in tables if name in table), None)


def words_of_note(name: str) -> str:
    if name in index().notes:
        return record_in(index().notes, name).notes[name]
    return TRACED_RULES[name].words if name in TRACED_RULES else ""


def words_of_event(kind: str) -> str:
    """Only a keyword's event has any here."""
    events = record_in(index().events, kind).events if kind in index().events else {}
    return next((words for event, words in events.items() if event == kind), "")
