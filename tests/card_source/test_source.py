import json
import os
import random
from concurrent.futures import ThreadPoolExecutor

import platformdirs
import pytest

from mtg_conformance.cards import CardSource, card_from_definition, pool, slug
from mtg_conformance.cards.card_file import printings
from mtg_conformance.errors import InvalidInput
from mtg_conformance.files import bundled

POOL = {
    "lim-duls-newt": "{name: Lim-Dûl's Newt, cost: '{B}', type: Creature, pt: 1/2, abilities: [x]}",
    "hem--haw": "{name: Hem // Haw, faces: [{name: Hem, type: Instant}, {name: Haw, type: Instant}]}",
    "broken": "{name: [",
}
RECORDS = [
    {"name": "Lim-Dûl's Newt", "type": "Creature", "power": "9", "toughness": "9", "text": "It hums."},
    {"name": "Hem // Haw", "layout": "split", "type": "Instant", "text": "Hem it."},
    {"name": "Toad // Haw", "layout": "adventure", "type": "Creature"},
    {"name": "Ebb // Toad Pond", "layout": "split", "type": "Instant"},
    {"name": "Toad Pond", "type": "Land"},
]


@pytest.fixture(autouse=True)
def small_pool(tmp_path, monkeypatch):
    (tmp_path / "pool").mkdir()
    for stem, text in POOL.items():
        (tmp_path / "pool" / f"{stem}.yaml").write_text(text, "utf-8")
    monkeypatch.setattr(bundled, "CARDS", tmp_path / "pool")
    monkeypatch.setattr(pool, "_stems", pool._stems.__wrapped__)
    monkeypatch.setattr(pool, "_read", pool._read.__wrapped__)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "cards.json").write_text(json.dumps(RECORDS))
    return tmp_path / "cards.json"


def test_a_slug_drops_accents_and_apostrophes_and_doubles_the_dash_between_faces():
    assert slug("Lim-Dûl’s Æther, Jr. // Part: Two") == "lim-duls-aether-jr--part-two"


@pytest.mark.parametrize("name", ["LIM-DUL’S  NEWT ", "lim-du\u0302l's newt"])
def test_case_accents_quotes_and_spaces_do_not_matter(name, file):
    assert CardSource().find(name)["name"] == "Lim-Dûl's Newt"
    assert CardSource(file).find_in_file(name)["name"] == "Lim-Dûl's Newt"


@pytest.mark.parametrize("name", ["Hem", "haw", "Hem//Haw", "Hem / Haw"])
def test_either_half_finds_a_split_card(name):
    assert CardSource().find(name)["name"] == "Hem // Haw"


def test_a_cards_own_name_goes_before_another_cards_face(file):
    assert CardSource(file).find("Toad Pond")["name"] == "Toad Pond"


def test_the_pool_gives_the_facts_and_the_file_the_text(file):
    [face] = CardSource(file).find("Lim-Dûl's Newt")["faces"]
    assert (face["power"], face["colors"], face["text"]) == ("1", ["black"], "It hums.")
    assert "abilities" not in face


def test_a_face_that_the_file_lacks_gets_no_text(file):
    assert [face.get("text") for face in CardSource(file).find("Hem")["faces"]] == ["Hem it.", None]


def test_a_misspelled_name_is_not_found_but_has_a_nearest(file):
    assert CardSource().find("Lim Duls Newt") is None
    assert CardSource().nearest("Lim Duls Nwet") == ["Lim-Dûl's Newt"]
    assert CardSource(file).nearest("Toad Pnod")[0] == "Toad Pond"
    assert CardSource(file).nearest("Zzyzx") == []


def test_a_file_is_read_once(file, monkeypatch):
    first = CardSource(file)
    monkeypatch.setattr(printings, "read_cards", None)
    assert CardSource(file).find("Toad Pond") == first.find("Toad Pond")
    assert CardSource(file).identity == first.identity
    assert first.identity["cards"] == 5


def test_a_changed_file_is_read_again_though_its_size_and_date_are_the_same(file):
    before, status = CardSource(file).identity, file.stat()
    file.write_text(file.read_text().replace("Toad Pond", "Frog Pond"))
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert CardSource(file).find("Frog Pond")
    assert CardSource(file).identity != before


def test_no_damage_to_the_index_changes_an_answer(file, cache):
    names = [record["name"] for record in RECORDS]
    expected = list(map(CardSource(file).find_in_file, names))
    [index] = cache.iterdir()
    whole, chance = index.read_bytes(), random.Random(1)
    places = chance.sample(range(len(whole)), 30)
    flipped = [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in places]
    for damaged in (b"", b"junk", whole[:-900], whole.replace(b"Toad", b"Road"), *flipped):
        index.write_bytes(damaged)
        assert list(map(CardSource(file).find_in_file, names)) == expected


def test_a_cache_that_cannot_be_written_does_no_harm(file, cache):
    cache.write_text("a file where the folder would be")
    assert CardSource(file).find("Toad Pond")


def test_indexing_at_the_same_time_leaves_one_good_index(file, cache):
    with ThreadPoolExecutor(8) as workers:
        assert all(workers.map(lambda _: CardSource(file).find("Toad Pond"), range(8)))
    assert len(list(cache.iterdir())) == 1


def test_a_missing_file_is_invalid_input(tmp_path):
    with pytest.raises(InvalidInput, match=r"none\.json: the card file cannot be read"):
        CardSource(tmp_path / "none.json")


def test_an_invented_card_gets_its_facts_from_cost_type_and_text():
    text = "Flying, protection from red\nWhen it hums, it gains haste."
    card = card_from_definition({"name": "Hum", "cost": "1GW", "type": "snow creature - elf", "text": text})
    [face] = card["faces"]
    assert card["invented"]
    assert (face["cost"], face["colors"]) == ("{1}{G}{W}", ["white", "green"])
    assert (face["supertypes"], face["types"], face["subtypes"]) == (["Snow"], ["Creature"], ["Elf"])
    assert face["keywords"] == ["flying", "protection", "protection from red"]


def test_a_meld_card_is_found_under_its_name_joined_to_what_it_melds_into(tmp_path):
    melding = [{"name": name, "layout": "meld", "type": "Creature"} for name in ("Gate", "Walking Town")]
    (tmp_path / "cards.json").write_text(json.dumps([*RECORDS, *melding]))
    source = CardSource(tmp_path / "cards.json")
    assert source.find("Gate // Walking Town")["name"] == "Gate"
    assert source.find("Gate // Nowhere") is None
    assert source.find("Toad Pond // Walking Town") is None
