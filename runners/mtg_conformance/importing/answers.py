"""Which queued answer belongs to a question. XMage's queues say neither what is asked nor when."""

import re
from itertools import permutations
from typing import Any

from mtg_conformance.importing import wording
from mtg_conformance.importing.announcing import take_modes
from mtg_conformance.importing.naming import Naming
from mtg_conformance.importing.scenario import Seat
from mtg_conformance.protocol import Answer, Id, Question

SKIPS = ("[target_skip]", "[choice_skip]")
DECLINED = "[declined]"  # a "No" that the oracle took as a choice of nothing, and others may ask for as it is
AGREED = "[agreed]"  # and a "Yes" that it took as a choice of something
_CASTS = re.compile(r"\bmay (cast|play)\b[^.]*(without paying|rather than paying)")


class Queues:
    """One player's. A question takes the first answer that fits, since XMage also asks what is no choice."""

    def __init__(self, seat: Seat, naming: Naming) -> None:
        self._seat = seat
        self._naming = naming
        self._shares: dict[Id, int] = {}  # of the targets last named

    def answer(self, question: Question) -> Answer | None:
        options: Any = question.get("options")
        match str(question["kind"]):
            case "may" if is_a_clash(question, self._naming):
                return None if (stays := self._may()) is None else not stays
            case "may":
                self._drop_confirmation(question)
                return self._may()
            case "option" if {*options} == {"over", "under"}:
                return None if (under := self._may()) is None else "under" if under else "over"
            case "color" if "in any combination" in self._naming.text(question.get("source")):
                self._spell_out_mana(options)
                return self._word(options)
            case "modes" if "the top or bottom" in self._naming.text(question.get("source")) and options == [
                1,
                2,
            ]:
                return None if (top := self._may()) is None else [1 if top else 2]
            case "modes" if (face := self._face(question)) is not None:
                return [face]
            case "pick" if (spells := self._spells(question, options)) is not None:
                return spells
            case "number":
                return self._number()
            case "name" if name := next(filter(self._naming.cards.find, self._seat.choices), None):
                return self._take(re.escape(name))
            case "bands":
                return self._bands(options)
            case "color" | "type" | "option":
                return self._word(options)
            case "modes":
                return take_modes(self._seat, question.get("max", 1)) or None
            case "targets" | "pick" | "keep":
                return self._objects(question, options)
            case "order" if "abilities" in question:
                return self._order(question, options)
            case "assign":
                return self._assignment(question, options)
            case "coin" | "die" as kind if result := self._take(rf"\[{kind}\].*"):
                result = result.partition("]")[2]
                return int(result) if kind == "die" else str(options[result == "lose"])
        return None

    @property
    def picks_by_yes_or_no(self) -> int:
        """How often XMage has had only that where the oracle asks for a pick."""
        return sum(each in (AGREED, DECLINED) for each in self._seat.choices)

    def implied(self, question: Question) -> Answer | None:
        """XMage often asks only for the card, where the rules ask first whether, or for a value of X."""
        board, heads = self._naming.board, [*self._seat.targets[:1], *self._seat.choices[:1]]
        named = [each for head in heads for each in self._naming.meant(head.partition("^")[0], board.objects)]
        if question["kind"] == "may":
            return False if set(heads) & set(SKIPS) else True if named else None
        if question["kind"] == "number" and "mana value x" in self._naming.text(question.get("source")):
            cards = (self._naming.card(each) for each in named if board.zone(each) == "hand")
            return next((wording.mana_value(wording.cost_in_hand(card)) for card in cards if card), None)
        return None

    def _take(self, pattern: str) -> str | None:
        choices = self._seat.choices
        found = next((each for each in choices if re.fullmatch(pattern, each, re.IGNORECASE)), None)
        if found is not None:
            choices.remove(found)
        return found

    def _may(self) -> bool | None:
        return answer == "Yes" if (answer := self._take("Yes|No")) else None

    def _drop_confirmation(self, question: Question) -> None:
        """Of some cards XMage asks whether to cast a spell, then which, and then whether again."""
        naming, choices = self._naming, self._seat.choices
        if choices[:3:2] == ["Yes", "Yes"] and _CASTS.search(naming.text(question.get("source"))):
            cards = naming.board.in_zones("hand", "graveyard")
            if naming.meant(choices[1], cards) and "target" not in naming.text(question.get("source")):
                del choices[2]
                choices.append(AGREED)

    def pays(self) -> bool:
        """Whether the player pays to attack or block. XMage leaves the creature at home otherwise."""
        return self._seat.choices[:1] not in (["Yes"], ["No"]) or bool(self._may())

    def _bands(self, attackers: list[Id]) -> list[list[Id]] | None:
        """XMage asks whether to form one, and then for a creature to join the one with banding."""
        choices, objects = self._seat.choices, self._naming.board.objects
        if (
            len(choices) < 2
            or choices[0] != "Yes"
            or not (joining := self._naming.meant(choices[1], attackers))
        ):
            return None
        del choices[:2]
        banding = [each for each in attackers if "banding" in objects[each].get("keywords", ())]
        return [list(dict.fromkeys([*banding[:1], joining[0]]))]

    def _spell_out_mana(self, colors: list[str]) -> None:
        """XMage asks how much of each colour, where the question here is for one mana's."""
        choices = self._seat.choices
        amounts = [each for each in choices if each.startswith("X=")][: len(colors)]
        if len(amounts) == len(colors) and not {*colors} & {each.lower() for each in choices}:
            self._seat.forget(amounts)
            choices[:0] = [it for it, many in zip(colors, amounts, strict=True) for _ in range(int(many[2:]))]

    def _face(self, question: Question) -> int | None:
        """That of a card which an effect casts. It is chosen as a mode is."""
        card = self._naming.card(question["source"]) if "source" in question else None
        names = [f"Cast {face['name']}" for face in card["faces"]] if card else []
        answer = next((each for each in self._seat.choices if each in names), None)
        if answer is None:
            return None
        self._seat.choices.remove(answer)
        return names.index(answer) + 1

    def _spells(self, question: Question, cards: list[Id]) -> list[Id] | None:
        """For each spell that an effect may cast, XMage asks which, unless one is left, and then whether."""
        naming, choices = self._naming, self._seat.choices
        if question.get("min", 1) or not _CASTS.search(naming.text(question.get("source"))):
            return None
        chosen: list[Id] = []
        while len(chosen) < question.get("max", 1) and (left := [it for it in cards if it not in chosen]):
            name = next((each for each in choices if naming.meant(each, left)), None)
            rest = choices[choices.index(name) + 1 :] if name and len(left) > 1 else choices
            if rest[:1] not in (["Yes"], ["No"]) or (len(left) > 1 and not name):
                break
            agrees = choices.pop(len(choices) - len(rest)) == "Yes"
            if name and len(left) > 1:
                choices.remove(name)
                left = naming.meant(name, left)
            if not agrees:
                choices.append(DECLINED)
                return chosen
            chosen.append(left[0])
            choices.append(AGREED)
        return chosen or None

    def _number(self) -> int | None:
        return int(answer.removeprefix("X=")) if (answer := self._take(r"(X=)?\d+")) else None

    def _word(self, options: list[str] | None) -> str | None:
        if options is None:
            words = [each for each in self._seat.choices if re.fullmatch("(?!Yes$|No$)[A-Z][a-z-]+", each)]
            return self._take(words[0]) if words else None
        word = self._take("|".join(map(re.escape, options)))
        return next(each for each in options if each.lower() == word.lower()) if word else None

    def _objects(self, question: Question, options: list[Id]) -> list[Id] | None:
        seat = self._seat
        if (
            question["kind"] == "pick"
            and len(options) == 1
            and options[0] in self._naming.board.players.values()
        ):
            return None  # XMage does not ask whom to attack, or for an opponent, if there is only one
        if question["kind"] == "pick" and not question.get("min", 1) and seat.choices[:1] == ["No"]:
            del seat.choices[0]  # XMage asks first whether to choose any
            seat.choices.append(DECLINED)
            return []
        is_search = "search" in self._naming.text(question.get("source")) and question.get("min") == 0
        is_aimed = is_search or question["kind"] == "targets"
        queues = [seat.targets, seat.choices] if is_aimed else [seat.choices, seat.targets]
        # An answer at the head of a queue goes before one further down the other. With no choice to make,
        # XMage may not have asked, so only a head is taken.
        for depth in range(1 if "default" in question else max(map(len, queues))):
            for queue in queues:
                if depth < len(queue) and (found := self._from(queue, depth, question, options)) is not None:
                    return found
        return None

    def _from(self, queue: list[str], start: int, question: Question, options: list[Id]) -> list[Id] | None:
        least, most = question.get("min", 1), question.get("max", 1)
        chosen: list[Id] = []
        self._shares = {}
        spare: list[str] = []  # names of the last entry that are for the next question
        end = start
        # XMage searches once for "this and/or that", where here each has a question.
        goes_on = question["kind"] == "pick" and " and/or a" in self._naming.text(question.get("source"))
        while end < len(queue) and len(chosen) < most:
            if queue[end] in SKIPS and len(chosen) >= least and (chosen or not start):
                del queue[start : end + 1]
                return chosen
            names, _, share = queue[end].partition("^X=")
            more: list[Id] = []
            spare = []
            for name in names.split("^"):
                fitting = self._fitting(name, question, options)
                unused = [each for each in fitting if each not in (*chosen, *more)]
                more += unused[:1] or fitting[: question["kind"] == "targets" and len(chosen) < least]
                spare += [name] if goes_on and not fitting else []
            if not more:
                spare = []
                break
            self._shares |= {more[0]: int(share)} if share else {}
            chosen += more[: most - len(chosen)]
            end += 1
        if not chosen or len(chosen) < least:
            return None
        # XMage would have let the player go on, had there been more to choose from.
        skipped = queue[end : end + 1] in ([SKIPS[0]], [SKIPS[1]]) and least < most == len(options)
        queue[start : end + (skipped and not goes_on)] = spare
        return chosen

    def _fitting(self, name: str, question: Question, options: list[Id]) -> list[Id]:
        found = self._naming.meant(name, options)
        if found or question["kind"] != "pick" or "source" in question or len(name) < 4:
            return found
        # The replacement effect to apply first is named by the start of its source's name.
        return [
            each
            for each in options
            if self._naming.name(each).startswith(re.split(r"[*:\[]", name)[0].strip())
        ]

    def _order(self, question: Question, sources: list[Id]) -> list[int] | None:
        """XMage asks which trigger goes on the stack next. The answer is in the order of resolving."""
        waiting, stacked = list(range(len(sources))), []
        while len(waiting) > 1 and (place := self._next_trigger(question, sources, waiting)) is not None:
            waiting.remove(place)
            stacked.append(place)
        return [place + 1 for place in (*waiting, *reversed(stacked))] if stacked else None

    def _next_trigger(self, question: Question, sources: list[Id], waiting: list[int]) -> int | None:
        for depth, answer in enumerate(self._seat.choices):
            for place in waiting:
                if self._is_trigger(answer, question, sources, place, by_name=not depth):
                    del self._seat.choices[depth]
                    return place
            if not depth and re.match("(When|At the)", answer):
                # The wording is XMage's own, or that of a keyword or of a granted ability.
                likeliest = max(waiting, key=lambda place: self._shared_words(answer, sources[place]))
                del self._seat.choices[0]
                return likeliest
        return None

    def _is_trigger(
        self, answer: str, question: Question, sources: list[Id], place: int, by_name: bool
    ) -> bool:
        source = sources[place]
        name, text = self._naming.name(source), self._naming.text(source)
        if answer in ("Yes", "No"):
            return False
        if name.startswith(answer.removesuffix(" Token")):
            return by_name
        start = wording.plain(answer, name)
        lines = [
            line for line in text.splitlines() if re.search(r"\b(when|whenever|at the)\b|^\w+( \w+)?$", line)
        ]
        fitting = [
            number
            for number, line in enumerate(lines)
            if re.search(rf"(^|[(\"]|, |\. ){re.escape(start)}", line)
        ]
        numbers = sorted(
            {number for number, each in zip(question["abilities"], sources, strict=True) if each == source}
        )
        if len(numbers) == 1 or not fitting:
            return bool(fitting)
        # Of one source's several triggers, that which stands where the line does.
        rank = numbers.index(question["abilities"][place])
        triggers = [
            number for number, line in enumerate(lines) if re.search("when|at the", line) or number in fitting
        ]
        return any(min(triggers.index(number), len(numbers) - 1) == rank for number in fitting)

    def _shared_words(self, answer: str, source: Id) -> int:
        return len({*wording.plain(answer).split()} & {*self._naming.text(source).split()})

    def _assignment(self, question: Question, options: list[Id]) -> dict[Id, int] | None:
        if self._shares.keys() == set(options):
            return self._shares
        if self._seat.choices[:1] == ["[choice_skip]"]:
            del self._seat.choices[0]
            return lethal_in_order(question, self._naming)
        creatures = _creatures(options, self._naming)
        amounts = [int(each[2:]) for each in self._seat.choices if each.startswith("X=")][: len(creatures)]
        rest = question["amount"] - sum(amounts)
        if not creatures or len(amounts) < len(creatures) or rest < 0 or (rest and creatures == options):
            return None
        for amount in amounts:
            self._seat.choices.remove(f"X={amount}")
        beyond = [each for each in options if each not in creatures]
        return dict(zip(creatures, amounts, strict=True)) | dict.fromkeys(beyond[-1:], rest)


def is_a_clash(question: Question, naming: Naming) -> bool:
    """A yes puts the card on the bottom, and XMage's leaves it on top."""
    face = naming.face(question["source"]) if "source" in question else None
    text = " ".join(wording.paragraphs(face)) if face else ""
    return "clash with" in text and " may " not in text


def _creatures(options: list[Id], naming: Naming) -> list[Id]:
    objects = naming.board.objects
    return [
        it
        for it in options
        if it in objects and (objects[it].get("blocking") or objects[it].get("attacking"))
    ]


def lethal_in_order(question: Question, naming: Naming) -> dict[Id, int] | None:
    """How XMage assigns combat damage unless it is told otherwise."""
    options: Any = question["options"]
    objects, left = naming.board.objects, question["amount"]
    if not (creatures := _creatures(options, naming)):
        return None
    source = objects.get(question.get("source", ""))
    deadly = source is not None and "deathtouch" in source.get("keywords", ())
    shares = {}
    for each in creatures:
        lethal = max(0, (objects[each].get("toughness") or 0) - objects[each].get("damage", 0))
        shares[each] = min(left, min(lethal, 1) if deadly else lethal)
        left -= shares[each]
    last = next((each for each in reversed(options) if each not in creatures), creatures[0])
    return shares | {last: shares.get(last, 0) + left}


def orders(question: Question) -> list[list[int]]:
    """Those that differ, as places in the options; for many triggers, each one first and last."""
    options: Any = question["options"]
    kinds = list(zip(options, question["abilities"], strict=True))
    places = list(range(1, len(options) + 1))
    turned = [places[start:] + places[:start] for start in range(len(places))]
    every = map(list, permutations(places)) if len(places) < 4 else [*turned, places[::-1]]
    return list(
        {tuple(kinds[place - 1] for place in order): order for order in reversed(list(every))}.values()
    )[::-1]
