import json

import jsonschema
import pytest

from mtg_conformance.cards import bundled_definition, bundled_names, slug
from mtg_conformance.files import bundled
from mtg_oracle.cards.definitions import dump_card, load_card
from mtg_oracle.cards.schema import card_schema
from mtg_oracle.errors import NotSupported

SCHEMA = json.loads((bundled.SCHEMAS / "card.schema.json").read_text())
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)


def test_the_schema_file_is_what_the_vocabulary_gives():
    assert card_schema() == SCHEMA, "run: python -m mtg_oracle.cards.schema > schema/card.schema.json"
    jsonschema.Draft202012Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("stride", [10, pytest.param(1, marks=pytest.mark.slow)])
def test_every_bundled_card_fits_the_schema_and_survives_writing(stride):
    names = bundled_names()
    assert {f"{slug(name)}.yaml" for name in names} == {path.name for path in bundled.CARDS.glob("*.yaml")}
    for name in list(names)[::stride]:
        definition = bundled_definition(name)
        assert [error.message for error in VALIDATOR.iter_errors(definition)] == [], name
        card = load_card(definition)
        assert load_card(dump_card(card)) == card


@pytest.mark.parametrize(
    "ability",
    [
        {"kind": "sorcery"},
        {"effects": []},
        {"kind": "spell", "effects": [{"kind": "draw", "amount": "lots"}]},
        {"kind": "spell", "effects": [{"kind": "draw", "cards": 1}]},
        {"kind": "spell", "effects": [{"kind": "destroy", "what": "them"}]},
        {"kind": "spell", "effects": [{"kind": "destroy"}]},
    ],
)
def test_schema_and_oracle_both_refuse_what_is_outside_the_vocabulary(ability):
    definition = {"name": "Test", "type": "Sorcery", "abilities": [ability]}
    assert not VALIDATOR.is_valid(definition)
    with pytest.raises(NotSupported):
        load_card(definition)
