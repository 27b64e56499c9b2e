import json

import pytest
import yaml
from click.testing import CliRunner

from mtg_conformance.adapters.oracle import cards as oracle_cards
from mtg_conformance.adapters.oracle import readings
from mtg_conformance.cli import main
from mtg_oracle import grammar
from mtg_oracle.cards.definitions import load_card

INVENTED = [
    {"name": "Ox Blessing", "manaCost": "{G}", "type": "Instant", "text": "You gain 9 life."},
    {"name": "Ox Circus", "manaCost": "{G}", "type": "Instant", "text": "You gain 9 life. Juggle 3 Oxen."},
]


def cards(tmp_path, *arguments, invented=INVENTED):
    file = tmp_path / "cards.json"
    file.write_text(json.dumps([each | {"types": [each["type"]], "layout": "normal"} for each in invented]))
    return CliRunner().invoke(main, ["cards", "--cards", str(file), *map(str, arguments)])


def test_totals_and_json_for_a_file(tmp_path):
    result = cards(tmp_path, "--json", tmp_path / "out.json")
    assert result.exit_code == 0
    assert "1 of 2 cards supported" in result.output
    assert '1      1  no wording: >> juggle N, as in "Juggle 3 Oxen"' in result.output
    assert json.loads((tmp_path / "out.json").read_text()) == [
        {"name": "Ox Blessing", "supported": True, "reason": None},
        {
            "name": "Ox Circus",
            "supported": False,
            "reason": 'not understood: "Juggle 3 Oxen"',
            "clauses": [{"clause": "Juggle 3 Oxen", "missing": "no wording: >> juggle N"}],
        },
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


def instants(*texts):
    return [
        {"name": f"Ox {n}", "manaCost": "{G}", "type": "Instant", "text": text}
        for n, text in enumerate(texts)
    ]


def test_every_clause_that_stops_a_card_is_shown(tmp_path):
    text = "Juggle an Ox. You gain 9 life. Balance a plate.\nDraw a card.\nDestroy it."
    result = cards(tmp_path, "Ox 0", invented=instants(text))
    assert 'not understood: "Juggle an Ox"; "Balance a plate"; "Destroy it"' in result.output


def test_sentences_that_stop_at_the_same_words_are_ranked_together_over_a_list(tmp_path):
    invented = instants(
        "Draw two cards while whistling loudly.",
        "Discard a card while whistling.\nJuggle an Ox.",
        "Juggle an Ox.",
        "You gain 9 life.",
    )
    (tmp_path / "deck.txt").write_text("Deck\n4 Ox 0 (OXN) 12\n2x Ox 1\n\nSideboard\nOx 3\n")
    lines = cards(tmp_path, "--have", tmp_path / "deck.txt", invented=invented).output.splitlines()
    assert lines[0] == "1 of 3 cards supported"
    assert [line.split()[:2] for line in lines[3:]] == [["2", "1"], ["1", "0"]]


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    """Gives a function that makes this process forget what it has read, as a new one would."""

    def forget():
        oracle_cards._compiled.cache_clear()
        readings._database.cache_clear()

    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    forget()
    yield forget
    forget()


def test_a_second_run_does_not_read_the_cards_again(tmp_path, monkeypatch, own_cache):
    first = cards(tmp_path, "Ox Blessing", "Ox Circus").output
    own_cache()
    monkeypatch.delattr(grammar, "read_card")
    assert cards(tmp_path, "Ox Blessing", "Ox Circus").output == first


def test_a_changed_card_or_a_damaged_cache_is_read_anew(tmp_path, own_cache):
    assert "amount: 9" in cards(tmp_path, "Ox 0", invented=instants("You gain 9 life.")).output
    assert "amount: 8" in cards(tmp_path, "Ox 0", invented=instants("You gain 8 life.")).output
    own_cache()
    for file in (tmp_path / "cache").glob("*.readings*"):
        file.write_bytes(b"damaged" * 999)
    assert "amount: 9" in cards(tmp_path, "Ox 0", invented=instants("You gain 9 life.")).output
