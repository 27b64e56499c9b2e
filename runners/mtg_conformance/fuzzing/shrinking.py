"""Making a divergent game as small as it can be while it diverges in the same way."""

from collections.abc import Callable, Iterator
from typing import Any

from mtg_conformance.fuzzing.deck import Deck
from mtg_conformance.fuzzing.divergence import Divergence
from mtg_conformance.fuzzing.improvising import Body, Game, rehearsed
from mtg_conformance.fuzzing.positions import Draft

_MOST_PLAYS = 250  # on the engine, for one finding
_ZONES = ("hand", "graveyard", "battlefield")
_DETAILS = ("counters", "damage", "tapped", "summoning_sick")
_PLAIN_CREATURES = ("Grizzly Bears", "Hill Giant", "Craw Wurm")

Diverge = Callable[[Game], Divergence | None]


class Shrinker:
    def __init__(self, game: Game, divergence: Divergence, deck: Deck, diverge: Diverge) -> None:
        self.game, self.divergence = game, divergence
        self._deck, self._diverge = deck, diverge
        self._plays = 0
        self._tried: set[str] = set()

    def shrink(self) -> None:
        """Afterwards the divergence shows at the end of the script, if it can be made to."""
        self._cut()
        self._try_all(_without_much)
        cuts = (
            _without_a_card,
            _without_a_step,
            self._with_a_plain_creature,
            _without_a_detail,
            _with_fewer_lands,
        )
        while sum(map(self._try_all, cuts)):
            pass

    def _try_all(self, cut: Callable[[Draft], Iterator[Draft]]) -> bool:
        """After a cut that holds, the next candidate has the same place in a shorter list."""
        place, shrunk = 0, False
        while self._plays < _MOST_PLAYS:
            candidate = next((each for n, each in enumerate(cut(self.game.draft)) if n == place), None)
            if candidate is None:
                break
            if self._accept(candidate):
                shrunk = True
            else:
                place += 1
        return shrunk

    def _accept(self, draft: Draft, cut: bool = True) -> bool:
        if (key := repr(draft)) in self._tried:
            return False
        self._tried.add(key)
        game = rehearsed(draft, self._deck.source)
        if game is None or game.draft == self.game.draft:
            return False
        self._plays += 1
        found = self._diverge(game)
        if found is None or found.kind != self.divergence.kind:
            return False
        before = self.game, self.divergence
        self.game, self.divergence = game, found
        if cut and not self._cut():
            self.game, self.divergence = before
            return False
        return True

    def _cut(self) -> bool:
        """End the script where the games part. Says whether it now does."""
        draft, found = self.game.draft, self.divergence
        script = draft["script"][: found.step]
        if len(script) < len(draft["script"]):
            self._accept({**draft, "script": script}, cut=False)
        if found.call is not None and script:
            for ending in self._endings(script[-1], found):
                if self._accept({**draft, "script": script[:-1] + ending}, cut=False) and self.is_whole:
                    break
        return self.is_whole

    @property
    def is_whole(self) -> bool:
        return self.divergence.call is None and self.divergence.step == len(self.game.draft["script"])

    def _endings(self, body: Body, found: Divergence) -> list[list[Body]]:
        """Ways to stop within a step: at the step of the turn, after some resolutions, or pass by pass."""
        exchanges = self.game.transcript.steps[found.step].exchanges[: (found.call or 0) + 1]
        names = {player["id"]: player["name"] for player in self.game.case.position["players"]}
        passes = [{"pass": names[each.action["player"]]} for each in exchanges]
        steps = [each.observation["step"] for each in exchanges if each.observation]
        arrival: list[Body] = [{"advance": steps[-1]}] if steps else []
        after = passes[steps.index(steps[-1]) + 1 :] if steps else []
        resolutions: list[Body] = [{"resolve": "top"}]
        ways = [
            resolutions * max(1, len(passes) // 2),
            arrival + resolutions * (len(after) // 2),
            arrival + after,
        ]
        ways += [
            [{"advance": step}, *passes[steps.index(step) + 1 :]] for step in dict.fromkeys(steps[-2::-1])
        ][:1]
        answers = {"choices": body["choices"]} if "choices" in body else {}
        return [[each | answers for each in way] for way in (*ways, passes)]

    def _with_a_plain_creature(self, draft: Draft) -> Iterator[Draft]:
        plain = [
            card
            for name in _PLAIN_CREATURES
            if (card := self._deck.known(name)) and self._deck.is_usable(card)
        ]
        for player, zone, place, entry in _entries(draft):
            card = self._deck.known(entry["card"]) if "card" in entry and zone != "hand" else None
            for other in plain if card and "Creature" in card.types and card not in plain else ():
                yield _with_entry(draft, player, zone, place, entry | {"card": other.name})


def _entries(draft: Draft) -> Iterator[tuple[str, str, int, dict[str, Any]]]:
    for zone in _ZONES:
        for name, player in draft["players"].items():
            yield from ((name, zone, place, entry) for place, entry in enumerate(player.get(zone, ())))


def _with_entry(draft: Draft, player: str, zone: str, place: int, entry: dict[str, Any] | None) -> Draft:
    entries = [*draft["players"][player][zone]]
    entries[place : place + 1] = [entry] if entry else []
    return {**draft, "players": {**draft["players"], player: {**draft["players"][player], zone: entries}}}


def mentions(value: Any, label: str) -> bool:
    if isinstance(value, dict):
        return label in value or any(mentions(part, label) for part in value.values())
    return any(mentions(part, label) for part in value) if isinstance(value, list) else value == label


def _without(value: Any, label: str) -> Any:
    """A declaration or a list of answers, without its parts that name something."""
    if isinstance(value, dict):
        return {key: part for key, part in value.items() if key != label and not mentions(part, label)}
    return [part for part in value if not mentions(part, label)]


def _without_much(draft: Draft) -> Iterator[Draft]:
    """Big cuts that often hold: the early steps, and then all that the script does not name."""
    script = draft["script"]
    for kept in (1, 2, 4, 8):
        if kept < len(script):
            yield {**draft, "script": script[-kept:]}
    for zones in (_ZONES, ("hand", "graveyard")):
        smaller = draft
        for player, zone, place, entry in reversed(list(_entries(draft))):
            if zone in zones and "as" in entry and not mentions([draft["start"], script], entry["as"]):
                smaller = _with_entry(smaller, player, zone, place, None)
        yield smaller


def _without_a_card(draft: Draft) -> Iterator[Draft]:
    """And without the steps that cannot do without it."""
    for player, zone, place, entry in _entries(draft):
        if label := entry.get("as"):
            smaller = _with_entry(draft, player, zone, place, None)
            if mentions(smaller["players"], label):
                continue
            script = []
            for body in [draft["start"], *draft["script"]]:
                body = {
                    key: _without(part, label) if key in ("attack", "block", "choices", "refuse") else part
                    for key, part in body.items()
                }
                script += (
                    []
                    if mentions(body, label)
                    else [{key: it for key, it in body.items() if it or key not in ("choices", "refuse")}]
                )
            yield {**smaller, "start": script[0], "script": script[1:]}
            yield {**smaller, "start": script[0], "script": _without_idle_resolutions(script[1:])}


def _without_idle_resolutions(script: list[Body]) -> list[Body]:
    eased = [body | {"resolve": "all"} if "resolve" in body else body for body in script]
    return [body for body in eased if "pass" not in body]


def _without_a_step(draft: Draft) -> Iterator[Draft]:
    script = draft["script"]
    for size in (3, 2, 1):
        for start in range(len(script) - size + 1):
            yield {**draft, "script": script[:start] + script[start + size :]}
    for place, body in enumerate(script):
        for smaller in _smaller_steps(body):
            yield {**draft, "script": [*script[:place], smaller, *script[place + 1 :]]}


def _smaller_steps(body: Body) -> Iterator[Body]:
    for place in range(len(body.get("refuse", ()))):
        rest = body["refuse"][:place] + body["refuse"][place + 1 :]
        yield {key: it for key, it in (body | {"refuse": rest}).items() if key != "refuse" or rest}
    if any("refuse" in choice for choice in body.get("choices", ())):
        yield body | {
            "choices": [{key: it for key, it in each.items() if key != "refuse"} for each in body["choices"]]
        }
    for place in range(len(body.get("attack", ()))):
        yield body | {"attack": body["attack"][:place] + body["attack"][place + 1 :]}
    for blocker in body.get("block", ()):
        yield body | {"block": _without(body["block"], blocker)}


def _without_a_detail(draft: Draft) -> Iterator[Draft]:
    for player, zone, place, entry in _entries(draft):
        for detail in (each for each in _DETAILS if each in entry):
            yield _with_entry(
                draft, player, zone, place, {key: it for key, it in entry.items() if key != detail}
            )
    for name, player in draft["players"].items():
        for detail in (each for each in ("life", "library") if each in player):
            yield {
                **draft,
                "players": {
                    **draft["players"],
                    name: {key: it for key, it in player.items() if key != detail},
                },
            }


def _with_fewer_lands(draft: Draft) -> Iterator[Draft]:
    for player, zone, place, entry in _entries(draft):
        if count := entry.get("count"):
            paid = sum(body.get("pay", []).count(entry["card"]) for body in draft["script"])
            for fewer in sorted({0, paid, count // 2, count - 1}):
                if fewer < count:
                    yield _with_entry(draft, player, zone, place, entry | {"count": fewer} if fewer else None)
