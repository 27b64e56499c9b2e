"""Events, choices and state-based actions in words."""

from typing import Any

from mtg_conformance.explaining.names import Names, listed
from mtg_oracle.cards import tracing
from mtg_oracle.state.context import Event
from mtg_oracle.state.decisions import Decision
from mtg_oracle.state.objects import GameObject, Player

_ZONES = {
    "battlefield": "enters the battlefield", "graveyard": "goes to the graveyard", "exile": "is exiled",
    "hand": "goes to its owner's hand", "library": "goes into its owner's library",
    "command": "goes to the command zone",
}  # fmt: skip
_CAUSES = {
    "destroyed": "is destroyed", "sacrifices": "is sacrificed", "discards": "is discarded",
    "countered": "is countered", "plays_land": "is played",
}  # fmt: skip
_PLAIN = {
    "taps": "{subject} becomes tapped", "untaps": "{subject} untaps", "attacks": "{subject} attacks {other}",
    "blocks": "{subject} blocks {other}", "exerts": "{subject} is exerted",
    "loses_game": "{player} loses the game",
    "gains_life": "{player} gains {amount} life", "loses_life": "{player} loses {amount} life",
    "attaches": "{subject} is attached to {other}", "phases_in": "{subject} phases in",
    "phases_out": "{subject} phases out", "shuffles": "{player} shuffles", "scries": "{player} scries",
    "set_in_motion": "{subject} is set in motion", "draws": "{player} draws a card",
    "draws_several": "{player} draws {amount} cards", "creates_tokens": "{player} creates tokens",
    "takes_dice": "{player} rolls {amount} dice",
    "turn": "{player} takes a turn", "step": "{player} has a step",
}  # fmt: skip
RULE_OF_EVENT = {
    "attacks": "attack", "blocks": "block", "phases_in": "phasing", "phases_out": "phasing",
    "set_in_motion": "set-in-motion", "exerts": "attack",
}  # fmt: skip


def reason(names: Names, action: str, subject: GameObject | Player) -> str:
    words = tracing.words_of_note(action) or f"{{name}}: {action.replace('-', ' ')}"
    if isinstance(subject, Player):
        return words.format(name=names(subject), life=subject.life)
    return words.format(name=names(subject), damage=subject.damage, toughness=subject.derived.toughness)


def happening(names: Names, event: Event) -> str | None:
    """None for what another line already tells."""
    subject = names(event.subject)
    if event.kind == "moves":
        return _move(names, event)
    if event.kind == "damage":
        kind = "combat damage" if event.combat else "damage"
        return f"{subject} deals {event.amount} {kind} to {names(event.other)}"
    if event.kind in ("counters_put", "counters_removed"):
        verb = "gets" if event.kind == "counters_put" else "loses"
        return f"{subject} {verb} {event.amount} {event.counter} counter{'' if event.amount == 1 else 's'}"
    parts = {"subject": subject, "other": names(event.other), "player": names(event.player)}
    return (_PLAIN.get(event.kind) or tracing.words_of_event(event.kind)).format(
        amount=event.amount, **parts
    ) or None


def _move(names: Names, event: Event) -> str | None:
    subject = names(event.subject)
    if event.cause == "draws":
        return f"{names(event.player)} draws {subject}"
    if event.destination not in _ZONES:
        return None
    cause = _CAUSES.get(event.cause or "")
    if cause and isinstance(event.subject, GameObject) and event.subject.piece.nature == "none":
        return f"{subject} {cause}"
    under = f" under {names(event.player)}'s control" if event.destination == "battlefield" else ""
    return f"{subject} {f'{cause} and ' if cause else ''}{_ZONES[event.destination]}{under}"


def choice(names: Names, decision: Decision, answer: Any) -> str:
    """What follows the player's name."""
    source = f" for {names(decision.source)}" if decision.source else ""
    match decision.kind:
        case "attack" | "block":
            pairs = (f"{names(one)} against {names(other)}" for one, other in answer)
            return f"to {decision.kind} with {listed(pairs)}"
        case "order" if answer and decision.abilities and isinstance(answer[0], int):
            options: Any = decision.options
            return "the order " + listed(
                f"ability {decision.abilities[place - 1]} of {names(options[place - 1])}" for place in answer
            )
        case "bands":
            return listed(f"a band of {names.all(band)}" for band in answer)
        case "may":
            return f"{'yes' if answer else 'no'}{source}"
        case "keep":
            return f"to keep {names.all(answer)}"
        case "order":
            return f"this order, the first on top: {', '.join(map(names, answer))}"
        case "assign":
            return f"to assign {listed(f'{share} to {names(to)}' for to, share in answer.items())}{source}"
        case "targets" | "pick":
            return f"{names.all(answer)}{source}"
        case "modes":
            return f"mode {listed(map(str, answer))}{source}"
    return f"{answer}{source}"
