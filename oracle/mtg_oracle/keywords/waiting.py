"""Cards that wait in exile, to be cast in a later turn."""

from dataclasses import dataclass

from mtg_oracle.state.objects import GameObject


@dataclass(slots=True)
class _Marked:
    turn: int = -1  # those of the position were marked before it


def mark(card: GameObject, designation: str) -> None:
    card.designations |= {designation}
    card.state(_Marked).turn = card.game.turn.number
    card.game.touch()


def is_marked_earlier(card: GameObject, designation: str) -> bool:
    return designation in card.designations and card.state(_Marked).turn < card.game.turn.number
