"""A type or layout whose rules the oracle lacks is unsupported, however plain its text."""

import pytest

from mtg_conformance.adapters.oracle.cards import oracle_card
from mtg_oracle.errors import NotSupported


def face(name, card_type, *subtypes):
    facts = {"name": name, "cost": "{1}", "colors": [], "supertypes": [], "keywords": [], "text": ""}
    return facts | {"types": [card_type], "subtypes": list(subtypes)}


def card(layout, *faces):
    return {"name": " // ".join(each["name"] for each in faces), "layout": layout, "faces": list(faces)}


@pytest.mark.parametrize(
    ("unknown", "cause"),
    [
        (card("normal", face("Hall", "Enchantment", "Room")), "Room"),
        (card("split", face("Left", "Artifact"), face("Right", "Artifact")), "split permanent"),
        (card("normal", face("Ride", "Artifact", "Attraction")), "Attraction"),
        (card("normal", face("Gizmo", "Artifact", "Contraption")), "Contraption"),
        (card("normal", face("Pit", "Dungeon")), "Dungeon"),
        (card("planar", face("Moor", "Plane")), "planar"),
        (card("meld", face("Whole", "Artifact") | {"cost": ""}), "melded"),
        (card("host", face("Half", "Artifact")), "host"),
    ],
)
def test_the_reason_names_what_is_lacking(unknown, cause):
    with pytest.raises(NotSupported, match=cause):
        oracle_card(unknown)


def test_the_same_faces_are_read_as_ordinary_cards():
    assert oracle_card(card("normal", face("Half", "Artifact"))).layout == "normal"
    assert oracle_card(card("split", face("Left", "Instant"), face("Right", "Instant"))).layout == "split"
