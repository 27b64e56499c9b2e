"""Answering an `order`, in which one source may have several triggers."""

from collections.abc import Sequence
from typing import Any

from mtg_conformance.cases.board import Board, Unreported
from mtg_conformance.cases.model import Reference, trigger_number
from mtg_conformance.cases.references import Unresolved, in_view, resolve
from mtg_conformance.protocol import Id, Question


def places_by_source(question: Question) -> dict[Id, list[int]]:
    """Where each source's triggers are among the options, from 1, as the engine lists them."""
    places: dict[Id, list[int]] = {}
    for place, source in enumerate(question.get("options", ()), 1):
        places.setdefault(str(source), []).append(place)
    return places


def in_printed_order(places: list[int], question: Question) -> list[int]:
    return sorted(places, key=lambda place: question["abilities"][place - 1])


def order_answer(board: Board, references: Sequence[Reference], question: Question) -> list[Id] | list[int]:
    """The sources; or places among the options, if a reference says which trigger of its source it means."""
    sources = [each.get("ability", each) if isinstance(each, dict) else each for each in references]
    numbers = list(map(trigger_number, references))
    if not any(numbers):
        options: Any = question.get("options", [])
        return resolve(board, sources, in_view(board), options=options)
    if "abilities" not in question:
        raise Unreported("abilities")
    printed = {
        each: in_printed_order(places, question) for each, places in places_by_source(question).items()
    }
    chosen: dict[int, int] = {}
    # Those with a number go first, and the others take what is left.
    for number in (*sorted(set(filter(None, numbers)), reverse=True), None):
        free = {
            source: [
                place
                for place in (places[number - 1 : number] if number else places)
                if place not in chosen.values()
            ]
            for source, places in printed.items()
        }
        entries = [index for index, each in enumerate(numbers) if each == number]
        offered = [source for source, places in free.items() for _ in places]
        found = resolve(board, [sources[index] for index in entries], in_view(board), options=offered)
        for index, source in zip(entries, found, strict=True):
            if not free.get(source):
                raise Unresolved(f"{board.spelled(source)} has fewer triggers waiting than the order names")
            chosen[index] = free[source].pop(0)
    return [chosen[index] for index in range(len(references))]
