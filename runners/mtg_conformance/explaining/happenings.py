"""Events, choices and state-based actions in words."""

from typing import Any

from mtg_conformance.explaining.names import Names, listed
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
    "turn": "{player} takes a turn", "step": "{player} has a step",
}  # fmt: skip
RULE_OF_EVENT = {
    "attacks": "attack", "blocks": "block", "phases_in": "phasing", "phases_out": "phasing",
    "set_in_motion": "set-in-motion", "exerts": "attack",
}  # fmt: skip

# Why each state-based action applies.
REASONS = {
    "no-life": "{name} has {life} life",
    "empty-library": "{name} had to draw from an empty library",
    "poison": "{name} has ten or more poison counters",
    "commander-damage": "{name} has taken 21 or more combat damage from one commander",
    "token-ceases": "{name} is off the battlefield, and ceases to exist",
    "copy-ceases": "{name} is where no copy can stay, and ceases to exist",
    "zero-toughness": "{name} has toughness {toughness}",
    "lethal-damage": "{name} has {damage} damage and toughness {toughness}",
    "deathtouch": "{name} was dealt damage by a source with deathtouch",
    "no-loyalty": "{name} has no loyalty",
    "planeswalker-uniqueness": "{name} shares a planeswalker type with one that stays",
    "legend-rule": "{name} is not the only legend of its name",
    "world-rule": "{name} is not the newest world",
    "aura-falls": "{name} has nothing that it can enchant",
    "unattach": "{name} cannot stay attached, and comes off",
    "counters-cancel": "{name} has both +1/+1 and -1/-1 counters",
    "counter-limit": "{name} has more counters than it may",
    "saga-ends": "{name} has had its last chapter",
    "no-defense": "{name} has no defense",
    "battle-protector": "{name} needs another protector",
    "role-rule": "{name} is not its controller's newest Role on that permanent",
    "start-speed": "{name} starts at speed 1",
    "commander-returns": "{name} may go to the command zone",
    "scheme-returns": "{name} is done, and goes under the scheme deck",
}


def reason(names: Names, action: str, subject: GameObject | Player) -> str:
    if isinstance(subject, Player):
        return REASONS[action].format(name=names(subject), life=subject.life)
    return REASONS[action].format(
        name=names(subject), damage=subject.damage, toughness=subject.derived.toughness
    )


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
    if event.kind not in _PLAIN:
        return None
    parts = {"subject": subject, "other": names(event.other), "player": names(event.player)}
    return _PLAIN[event.kind].format(amount=event.amount, **parts)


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
