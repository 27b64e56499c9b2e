"""The sense of a script: every name in it must stand for something."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from mtg_conformance.cards import fold
from mtg_conformance.cases.board import SOURCELESS, Board, name_key
from mtg_conformance.cases.catalog import Catalog, halves, makes_unnamed_tokens, may_make_token
from mtg_conformance.cases.model import ACTIONS, LIBRARY_ENDS, PLAYER_ZONES, Reference, Step, kind_of
from mtg_conformance.cases.position import MOST_OBJECTS, comma_in_name, label_in_use, unknown_player
from mtg_conformance.cases.references import SELECTOR_KEYS, flattened
from mtg_conformance.cases.spellings import (
    cost_faults,
    counter_faults,
    decklist_line,
    player_counter_faults,
    quality_faults,
)
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files.reading import Document, KeyPath, did_you_mean, shown

_MOST_PROBLEMS = 20
_MOST_TRIALS = 100  # each plays the script again
_FOR_TOKENS = "; put it in the position, or name what is made in play by a selector, {name: ...}"


class ScriptChecker:
    """Checks each step in turn, and spells out lines such as `2 Forest` in its lists of references."""

    def __init__(self, document: Document, board: Board, catalog: Catalog) -> None:
        self.document = document
        self.board = board
        self.catalog = catalog
        self.problems: list[Problem] = []
        self._token_names: dict[str, bool] = {}
        self._spelled_out = 0
        self._trials = 0

    def check(self, step: Step) -> None:
        keys = (*step.keys, step.verb)
        if step.verb in ACTIONS:
            self._action(step)
        elif step.verb in ("pass", "concede"):
            self._player(step.value, keys)
        elif step.verb in ("attack", "block"):
            declaration = self._attack if step.verb == "attack" else self._block
            declaration(step.value, keys)
            for index, refused in enumerate(step.body.get("refuse", ())):
                declaration(refused, (*step.keys, "refuse", index))
        elif step.verb == "expect":
            self._expectation(step.value, keys)
        elif step.verb == "label":
            self._labels(step.value, keys)
        for index, choice in enumerate(step.choices):
            self._choice(choice, (*step.keys, "choices", index))
            if "bands" in choice:
                self._bands(step, choice["bands"], (*step.keys, "choices", index, "bands"))

    def _refuse(self, message: str, keys: KeyPath) -> None:
        self.problems.append(self.document.problem(message, *keys))
        if len(self.problems) >= _MOST_PROBLEMS:
            raise InvalidInput(self.problems)

    # Steps

    def _action(self, step: Step) -> None:
        body, keys = step.body, step.keys
        if body.get("legal") is False:
            self._refuse("write `illegal: true` for an action that must be refused", (*keys, "legal"))
        if step.is_trial:
            self._trial(step)
        subject, where = step.subject, (*keys, step.subject_key)
        if isinstance(subject, str) and self._is_sourceless(subject):
            self._refuse(f"{shown(subject)} is no card or token; name one", where)
            return
        if step.verb in ("cast", "play") and isinstance(subject, str) and not self._is_known(subject):
            self._unknown(subject, where, "; put the card in a player's hand")
        else:
            self._object(subject, where)
        for index, fault in cost_faults(body.get("costs", ())):
            self._refuse(fault, (*keys, "costs", index))
        if "by" in body:
            self._player(body["by"], (*keys, "by"))
        for key in ("targets", "pay"):
            self._list(body.get(key, []), (*keys, key))
        if isinstance(divide := body.get("divide"), dict):
            self._keys(divide, (*keys, "divide"))
        elif divide is not None and len(divide) != len(flattened(body.get("targets", []))):
            self._refuse('a list under "divide" needs one amount for each target', (*keys, "divide"))
        if isinstance(subject, str) and (named := self.board.matches(subject)):
            placed = self.board.placed.get(named[0])
            if placed and placed["card"]["faces"] and step.names_a_half:
                self._half(step, halves(placed["card"]), placed["card"]["layout"])

    def _trial(self, step: Step) -> None:
        self._trials += 1
        if step.body.get("illegal"):
            self._refuse("an action cannot be both `legal` and `illegal`; remove one", (*step.keys, "legal"))
        elif self._trials == _MOST_TRIALS + 1:
            message = f"the case is past the limit of {_MOST_TRIALS} `legal` steps; split it into several"
            self._refuse(message, (*step.keys, "legal"))

    def _half(self, step: Step, names: list[str], layout: str) -> None:
        folded = [fold(name) for name in names]
        by_name = (
            fold(step.subject)
            if fold(step.subject) in folded and not self.board.label(step.subject)
            else None
        )
        choice = " or ".join(map(shown, names))
        if (half := step.body.get("half")) is None:
            if layout == "split" and names and not by_name and not step.body.get("costs"):
                self._refuse(f"a split card needs `half`: {choice}", (*step.keys, step.verb))
        elif fold(half) not in folded:
            mend = f"use {choice}" if names else "it has one face, so remove `half`"
            self._refuse(f"{shown(step.subject)} has no half {shown(half)}; {mend}", (*step.keys, "half"))
        elif by_name not in (None, fold(half)):
            self._refuse(
                f"{shown(step.subject)} names the other half; use the full name", (*step.keys, "half")
            )

    def _attack(self, declaration: Any, keys: KeyPath) -> None:
        if isinstance(declaration, list):
            self._list(declaration, keys, self._attack)
        elif isinstance(declaration, dict) and not declaration.keys() <= SELECTOR_KEYS:
            for attacker, defender in declaration.items():
                self._object(attacker, (*keys, attacker))
                self._reference(defender, (*keys, attacker))
        else:
            self._object(declaration, keys)

    def _block(self, declaration: Any, keys: KeyPath) -> None:
        if isinstance(declaration, list):
            for index, part in enumerate(declaration):
                self._block(part, (*keys, index))
            return
        for blocker, attackers in declaration.items():
            self._object(blocker, (*keys, blocker))
            if isinstance(attackers, list):
                self._list(attackers, (*keys, blocker), self._object)
            else:
                self._object(attackers, (*keys, blocker))

    def _labels(self, labels: dict[str, Reference], keys: KeyPath) -> None:
        for label, reference in labels.items():
            self._object(reference, (*keys, label))
            if label in self.board.labels or label in self.board.players:
                self._refuse(label_in_use(label), (*keys, label))
            self.board.labels.setdefault(label, ())

    def _choice(self, choice: dict[str, Any], keys: KeyPath) -> None:
        kind = kind_of(choice)
        if "by" in choice:
            self._player(choice["by"], (*keys, "by"))
        if "source" in choice:
            self._reference(choice["source"], (*keys, "source"))
        refused = [(each, (*keys, "refuse", index)) for index, each in enumerate(choice.get("refuse", ()))]
        for answer, where in [(choice[kind], (*keys, kind)), *refused]:
            if kind == "assign":
                self._keys(answer, where)
            elif kind == "bands":
                for index, band in enumerate(answer):
                    self._list(band, (*where, index), self._object)
            elif kind in ("targets", "keep", "pick", "order", "random"):
                self._one_or_list(answer, where)
        if kind == "name":
            choice["name"] = self._card_name(choice["name"], (*keys, "name"))

    def _card_name(self, name: str, keys: KeyPath) -> str:
        """As it is printed. A name that no known card has is left to the engine, unless it is a slip."""
        if card := self.catalog.find(name):
            return next((each for each in halves(card) if fold(each) == fold(name)), card["name"])
        if not self.board.is_name(name) and (near := did_you_mean(name, self.board.names.values(), 0.85)):
            self._refuse(f"unknown card {shown(name)}{near}", keys)
        return name

    def _bands(self, step: Step, bands: list[list[Reference]], keys: KeyPath) -> None:
        if step.verb != "attack":
            self._refuse("bands are announced with the attack; move this to the `attack` step", keys)
        elif any(len(band) < 2 for band in bands):
            self._refuse("a band has two or more members; leave out those that attack on their own", keys)

    def _expectation(self, expectation: dict[str, Any], keys: KeyPath) -> None:
        for reference, stated in expectation.get("objects", {}).items():
            where = (*keys, "objects", reference)
            self._object(reference, where)
            self._object_fields(stated, where)
        for index, counted in enumerate(expectation.get("count", ())):
            self._object_fields({**counted, "is": ()}, (*keys, "count", index))
            for key in counted.keys() & {"with", "without"}:
                self._object_fields(counted[key], (*keys, "count", index, key))
            if "name" in counted:
                self._counted_name(counted["name"], (*keys, "count", index, "name"))
        for name, stated in expectation.get("players", {}).items():
            self._player(name, (*keys, "players", name))
            for key in ("counters", "has_counters"):
                for kind, fault in player_counter_faults(stated.get(key, ())):
                    self._refuse(fault, (*keys, "players", name, key, kind))
            if isinstance(emblems := stated.get("emblems"), list):
                lines = (decklist_line(each) or (1, each) for each in emblems)
                emblems[:] = [name for count, name in lines for _ in range(min(count, MOST_OBJECTS))]
            for zone in (*PLAYER_ZONES, *LIBRARY_ENDS):
                if isinstance(stated.get(zone), list):
                    self._list(stated[zone], (*keys, "players", name, zone), self._object)
        if isinstance(expectation.get("stack"), list):
            self._list(expectation["stack"], (*keys, "stack"), self._object)
        for key in ("active", "priority"):
            if key in expectation:
                self._player(expectation[key], (*keys, key))
        if isinstance(result := expectation.get("result"), dict):
            self._player(result["winner"], (*keys, "result", "winner"))
        for index, round in enumerate(expectation.get("sba_rounds", ())):
            for action, references in round.items():
                self._list(references, (*keys, "sba_rounds", index, action))

    def _object_fields(self, stated: dict[str, Any], keys: KeyPath) -> None:
        for key in ("controller", "owner", "protector"):
            if stated.get(key) is not None:
                self._player(stated[key], (*keys, key))
        for key in ("counters", "has_counters"):
            for kind, fault in counter_faults(stated.get(key, ())):
                self._refuse(fault, (*keys, key, kind))
        for key in ("is", "is_not"):
            for index, fault in quality_faults(stated.get(key, ())):
                self._refuse(fault, (*keys, key, index))
        if stated.get("attached_to") is not None:
            self._reference(stated["attached_to"], (*keys, "attached_to"))

    def _counted_name(self, name: str, keys: KeyPath) -> None:
        """There are none of a misspelled name, which a count of 0 would never notice."""
        if name in self.board.players:
            self._object(name, keys)
        elif not (self._is_known(name) or self._may_be_made(name) or self.catalog.find(name)):
            near = did_you_mean(name, [*self.board.labels, *self.board.names.values()], likeness=0.85)
            if near:
                self._refuse(f"{shown(name)} is no label or card of this case{near}", keys)

    # References

    def _player(self, name: str, keys: KeyPath) -> None:
        if self.board.player(name) is None:
            self._refuse(unknown_player(name, list(self.board.players)), keys)

    def _keys(self, mapping: dict[str, Any], keys: KeyPath) -> None:
        for reference in mapping:
            self._reference(reference, (*keys, reference))

    def _one_or_list(self, value: Any, keys: KeyPath) -> None:
        (self._list if isinstance(value, list) else self._reference)(value, keys)

    def _list(
        self, items: list[Any], keys: KeyPath, check: Callable[[Any, KeyPath], None] | None = None
    ) -> None:
        spelled_out: list[Any] = []
        rest_of_name = False
        for index, item in enumerate(items):
            count = 1
            if rest_of_name:
                rest_of_name = False
                continue
            if isinstance(item, str) and not self._is_known(item):
                count, item = decklist_line(item) or (1, item)
                parts = [item, *items[index + 1 : index + 2]]
                if not self._is_known(item) and self.board.is_name(", ".join(map(str, parts))):
                    self._refuse(comma_in_name(parts), (*keys, index))
                    rest_of_name = True
                    continue
            (check or self._one_or_list)(item, (*keys, index))
            self._spelled_out += count - 1
            if self._spelled_out > 4 * MOST_OBJECTS or count > MOST_OBJECTS:
                self._refuse(f"the count {count:,} is past the limit on objects; use fewer", (*keys, index))
                raise InvalidInput(self.problems)
            spelled_out += [item] * count
        items[:] = spelled_out

    def _object(self, reference: Reference, keys: KeyPath) -> None:
        if isinstance(reference, str) and reference in self.board.players:
            self._refuse(f"{shown(reference)} is a player, and a card or token is needed here", keys)
        else:
            self._reference(reference, keys)

    def _reference(self, reference: Reference, keys: KeyPath) -> None:
        if isinstance(reference, dict):
            for key in reference.keys() & {"controller", "owner"}:
                self._player(reference[key], (*keys, key))
            for key in reference.keys() & {"ability", "copy"}:
                self._object(reference[key], (*keys, key))
        elif not self._is_known(reference) and not self._may_be_made(reference):
            self._unknown(reference, keys, _FOR_TOKENS)

    def _unknown(self, name: str, keys: KeyPath, mend: str) -> None:
        near = self._misspelled_in_position(name) or self._longer_name(name)
        near = near or did_you_mean(name, [*self.board.labels, *self.board.names.values()])
        self._refuse(f"{shown(name)} is no player, label or card of this case{near or mend}", keys)

    def _is_known(self, name: str) -> bool:
        board = self.board
        return (
            bool(board.is_name(name) or board.label(name) or board.player(name)) or fold(name) in SOURCELESS
        )

    def _is_sourceless(self, name: str) -> bool:
        return name_key(name) in SOURCELESS and not (self.board.is_name(name) or self.board.label(name))

    @cached_property
    def _unknown_cards(self) -> set[str]:
        """Those in the position that are known only by name."""
        return {each["card"]["name"] for each in self.board.placed.values() if not each["card"]["faces"]}

    def _misspelled_in_position(self, name: str) -> str:
        """Of two spellings, the one that is a known card is the right one."""
        if did_you_mean(name, self._unknown_cards, likeness=0.75) and self.catalog.find(name):
            return "; check its spelling in the position"
        return ""

    def _longer_name(self, part: str) -> str:
        whole = next((name for name in self.board.names.values() if fold(part) in fold(name)), None)
        return f"; did you mean {shown(whole)}?" if whole else ""

    def _may_be_made(self, name: str) -> bool:
        """Whether this could be a token's name. An unknown card or a keyword can make any but a typo."""
        if name not in self._token_names:
            cards = {each["card"]["name"]: each["card"] for each in self.board.placed.values()}
            made = any(may_make_token(card, name_key(name)) for card in cards.values())
            any_name = not made and (self._unknown_cards or any(map(makes_unnamed_tokens, cards.values())))
            unknown = bool(any_name) and not decklist_line(name)
            misspelled = did_you_mean(name, [*self.board.labels, *self.board.names.values()], likeness=0.85)
            self._token_names[name] = made or (unknown and not misspelled)
        return self._token_names[name]
