"""From rules text to the oracle's typed abilities. A card is read whole or not at all."""

from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.definitions import check_card
from mtg_oracle.errors import NotSupported
from mtg_oracle.grammar.lines.faces import read_face

__all__ = ["read_card"]


def read_card(blank: v.Card, texts: Sequence[str]) -> v.Card:
    """A card of printed facts alone, given the abilities in each face's text. Raises NotSupported."""
    try:
        card = v.changed(blank, faces=tuple(map(read_face, blank.faces, texts)))
    except RecursionError:
        raise NotSupported("its text is nested too deeply") from None
    check_card(card)
    return card
