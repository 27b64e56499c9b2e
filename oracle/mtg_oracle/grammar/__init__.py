"""From rules text to the oracle's typed abilities. A card is read whole or not at all."""

from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.definitions import check_card
from mtg_oracle.errors import NotSupported, Obstacle
from mtg_oracle.grammar.lines.faces import read_face, stopped_by

__all__ = ["read_card"]


def read_card(blank: v.Card, texts: Sequence[str]) -> v.Card:
    """A card of printed facts alone, given the abilities in each face's text. Raises NotSupported."""
    faces, obstacles = [], list[Obstacle]()
    for face, text in zip(blank.faces, texts, strict=True):
        try:
            faces.append(read_face(face, text))
        except RecursionError:
            raise NotSupported("its text is nested too deeply") from None
        except NotSupported as error:
            if not error.obstacles:
                raise
            obstacles += error.obstacles
    if obstacles:
        raise stopped_by(obstacles)
    card = v.changed(blank, faces=tuple(faces))
    check_card(card)
    return card
