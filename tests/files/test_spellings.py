"""A case means the same however its file was saved, and however its names and numbers were typed."""

import json

import pytest

from mtg_conformance import CardSource, judge, load_cases, open_engine, play
from mtg_conformance.files.reading import parse_documents

CLEAN = """\
id: shock
title: A café's Shock
rules: [704.10, 704.5g]
editions: {from: 2014}
players:
  alice:
    life: 12
    mana: RG
    battlefield: [3 Forest, {card: Grizzly Bears, tapped: true}, Gaea's Anthem]
    hand: [Shock, Séance]
    graveyard: []
  bob:
    battlefield: [{card: Hill Giant, tapped: false, counters: {+1/+1: 1}}, "Isamaru, Hound of Konda"]
    graveyard: [3 Forest]
script:
  - cast: Shock
    targets: ["Isamaru, Hound of Konda"]
  - resolve: top
expect:
  objects:
    "Isamaru, Hound of Konda": {zone: graveyard}
    Gaea's Anthem: {zone: battlefield}
    Grizzly Bears: {pt: 3/3, tapped: true}
  players: {alice: {mana: G, hand: [Séance]}}
"""
AS_JSON = parse_documents(CLEAN)[0].data


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    path = tmp_path_factory.mktemp("cards") / "cards.json"
    path.write_text(json.dumps([{"name": "Séance", "type": "Enchantment", "text": ""}]))
    return CardSource(path)


@pytest.fixture
def meanings(tmp_path, cards):
    def of(content, name="case.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        meanings = []
        for case in load_cases(tmp_path if "/" in name else path, cards, strict=True):
            transcript = play(case, open_engine())
            assert judge(case, transcript).passed
            actions = [each.action for step in transcript.steps for each in step.exchanges]
            meanings.append((case.title, case.rules, case.editions, case.position, actions))
        path.unlink()
        return meanings

    return of


SAVED = {
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 big-endian, no mark": CLEAN.encode("utf-16-be"),
    "UTF-16 with CRLF": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": CLEAN.replace("Gaea's", "Gaea’s").encode("cp1252"),
    "leading dashes": "---\n" + CLEAN,
    "directive and end marker": "%YAML 1.2\n---\n" + CLEAN + "...\n",
    "trailing dashes": CLEAN + "---\n",
    "no last newline": CLEAN.rstrip(),
    "trailing blanks": CLEAN.replace("\n", " \t\n"),
    "blank lines with tabs": CLEAN.replace("\nscript", "\n\t\nscript"),
    "comments": "# a note\n" + CLEAN.replace("\n", "  # a note\n"),
}


@pytest.mark.parametrize("way", SAVED)
def test_how_a_file_was_saved_makes_no_difference(meanings, way):
    assert meanings(SAVED[way]) == meanings(CLEAN)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("case.yml", CLEAN),
        ("mes cas/été/CASE.YAML", CLEAN),
        ("case.json", json.dumps(AS_JSON)),
        ("case.json", json.dumps(AS_JSON, indent="\t", ensure_ascii=False).encode("utf-16")),
        ("case.json", json.dumps([AS_JSON], separators=(",", ":")).replace('"704.10"', "704.10")),
    ],
    ids=["yml", "folder", "json", "json with tabs", "json list"],
)
def test_the_name_and_kind_of_a_file_make_no_difference(meanings, name, content):
    assert meanings(content, name) == meanings(CLEAN)


@pytest.mark.parametrize(
    ("usual", "typed"),
    [
        ("Grizzly Bears", "grizzly bears"),
        ("cast: Shock", "cast: SHOCK"),
        ("Gaea's Anthem]", "Gaea’s Anthem]"),
        ("Gaea's Anthem:", "Gaea’s Anthem:"),
        ("Shock, Séance", "Shock, Seance"),
        ("[Séance]", "[se\u0301ance]"),
        ("card: Grizzly Bears", 'card: " Grizzly  Bears "'),
        ("card: Grizzly Bears", "card: Grizzly\u00a0Bears"),
        ("3 Forest", "3x Forest"),
        ("3 Forest", "3 x Forest"),
        ("3 Forest", "Forest, Forest, forest"),
        ("3 Forest", '{card: Forest, count: "3"}'),
        ("true", "yes"),
        ("true", '"Yes"'),
        ("false", "no"),
        ("life: 12", 'life: "12"'),
        ("+1/+1: 1", '"+1/+1": "1"'),
        ("from: 2014", 'from: "2014"'),
        ("704.10", '"704.10"'),
        ("mana: RG", 'mana: "{R}{G}"'),
        ("mana: RG", "mana: gr"),
        ("mana: G", 'mana: "{G}"'),
        ("pt: 3/3", "pt: 3 / 3"),
        ("zone: graveyard", "zone: Graveyard"),
        ("graveyard: []", "graveyard:"),
        ("graveyard: []", "exile: ~"),
        ("id: shock", 'format: "1"\nid: shock'),
    ],
)
def test_a_tolerated_spelling_means_what_the_usual_one_does(meanings, usual, typed):
    assert usual in CLEAN
    assert meanings(CLEAN.replace(usual, typed)) == meanings(CLEAN)


def test_anchors_aliases_and_merges_stand_for_what_they_name(meanings):
    text = (
        CLEAN.replace("battlefield: [3 Forest", "battlefield: [&lands 3 Forest")
        .replace("graveyard: [3 Forest]", "graveyard: [*lands]")
        .replace("{card: Grizzly Bears, tapped: true}", "&bears {card: Grizzly Bears, tapped: true}")
        .replace("{card: Hill Giant,", "{<<: *bears, card: Hill Giant,")
    )
    assert meanings(text) == meanings(CLEAN)


def test_a_file_holds_several_cases_as_documents_or_as_a_list(meanings):
    other = CLEAN.replace("id: shock", "id: again")
    listed = "".join("- " + text.replace("\n", "\n  ").rstrip(" ") for text in (CLEAN, other))
    assert meanings(f"{CLEAN}---\n{other}") == meanings(listed) == 2 * meanings(CLEAN)


def test_an_invented_cards_abilities_take_the_same_spellings(tmp_path):
    (tmp_path / "case.yaml").write_text("""\
cards:
  - name: Banner
    type: ARTIFACT
    abilities:
      - kind: continuous
        defining: no
        what: {kind: filter, all: [Creature]}
        changes: [{kind: Modify, power: 1, toughness: 2}]
players: {alice: {battlefield: [Banner, Grizzly Bears]}, bob: {}}
expect: {objects: {Grizzly Bears: {pt: 3/4}}}
""")
    (case,) = load_cases(tmp_path, strict=True)
    assert judge(case, play(case, open_engine())).passed
