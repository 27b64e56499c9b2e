import json

import yaml
from click.testing import CliRunner

from mtg_conformance.cli import main
from mtg_oracle.cards.definitions import load_card

INVENTED = [
    {"name": "Ox Blessing", "manaCost": "{G}", "type": "Instant", "text": "You gain 9 life."},
    {"name": "Ox Circus", "manaCost": "{G}", "type": "Instant", "text": "You gain 9 life. Juggle 3 Oxen."},
]


def cards(tmp_path, *arguments):
    file = tmp_path / "cards.json"
    file.write_text(json.dumps([each | {"types": [each["type"]], "layout": "normal"} for each in INVENTED]))
    return CliRunner().invoke(main, ["cards", "--cards", str(file), *map(str, arguments)])


def test_totals_and_json_for_a_file(tmp_path):
    result = cards(tmp_path, "--json", tmp_path / "out.json")
    assert result.exit_code == 0
    assert "1 of 2 cards supported" in result.output
    assert '1  not understood: "Juggle N Oxen"' in result.output
    assert json.loads((tmp_path / "out.json").read_text()) == [
        {"name": "Ox Blessing", "supported": True, "reason": None},
        {"name": "Ox Circus", "supported": False, "reason": 'not understood: "Juggle 3 Oxen"'},
    ]


def test_an_export_is_in_the_card_schema_and_holds_no_text(tmp_path):
    cards(tmp_path, "--export", tmp_path / "pool")
    (file,) = (tmp_path / "pool").iterdir()
    assert file.name == "ox-blessing.yaml"
    assert "You gain" not in file.read_text()
    assert load_card(yaml.safe_load(file.read_text())).faces[0].abilities[0].effects[0].amount == 9


def test_a_named_card_that_is_unsupported_or_unknown(tmp_path):
    assert cards(tmp_path, "ox circus").exit_code == 1
    unknown = cards(tmp_path, "Ox Blesing")
    assert unknown.exit_code == 2
    assert "did you mean 'Ox Blessing'" in unknown.output


def test_an_unknown_name_does_not_cost_the_others(tmp_path):
    result = cards(tmp_path, "Ox Blesing", "Ox Blessing", "--json", tmp_path / "out.json")
    assert result.exit_code == 2
    assert "name: Ox Blessing" in result.output
    supported = {each["name"]: each["supported"] for each in json.loads((tmp_path / "out.json").read_text())}
    assert supported == {"Ox Blessing": True, "Ox Blesing": False}
