"""Past each limit of docs/limits.md comes a refusal that names it, and well within it all is as usual."""

import gzip
import json

import pytest

from mtg_conformance import CardSource, InvalidInput, judge, load_cases, open_engine, play

REST = "players: {alice: {}, bob: {}}\nexpect: {result: ongoing}\n"


def case(alice="", script="", top=""):
    return f"{top}\nscript: [{script}]\n" + REST.replace("alice: {}", f"alice: {{{alice}}}")


def sorcery(text):
    return f"cards: [{{name: Spell, type: Sorcery, cost: '0', text: {json.dumps(text)}}}]"


def many(text):
    return "".join(f"---\nid: case-{number}{text}" for number in range(60))


ALIASES = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
TOO_MUCH = {
    "size": (lambda: REST + "#" * 2**22, "4,194,304 bytes"),
    "lists in lists": (lambda: "why: " + "[" * 100_000, "40 levels"),
    "mappings in mappings": (lambda: "why: " + "{a: " * 41 + "}" * 41, "40 levels"),
    "aliases": (lambda: ALIASES + REST, "20,000 values"),
    "values in a file": (lambda: "- &a [" + "a, " * 5000 + "]\n" + "- *a\n" * 50, "250,000 values"),
    "an alias within itself": (lambda: "tags: &a [*a]\n" + REST, "no finished anchor"),
    "values in a case": (lambda: "".join(f"k{n}: 1\n" for n in range(20_001)), "20,000 values"),
    "a count": (lambda: case("hand: [{card: Forest, count: 2001}]"), "limit of 2,000"),
    "objects": (lambda: case("hand: [999999999999 Forest]"), "5,000 objects"),
    "objects expected": (lambda: case("", "{expect: {stack: [999999999 Plains]}}"), "limit on objects"),
    "objects in a file": (lambda: many(case("hand: [2000 Forest]")), "100,000 objects"),
    "objects expected in a file": (lambda: many(case("", "{expect: {stack: [2000 Plains]}}")), "100,000"),
    "steps": (lambda: case("", "{pass: alice}, " * 1001), "1,000 entries"),
    "counters": (lambda: case("battlefield: [{card: Forest, counters: {age: 1000001}}]"), "1,000,000"),
    "life": (lambda: case("life: 1000001"), "1,000,000"),
    "damage": (lambda: case("battlefield: [{card: Grizzly Bears, damage: 1000001}]"), "1,000,000"),
    "x": (lambda: case("hand: [Shock]", "{cast: Shock, x: 1000001}"), "1,000,000"),
    "invented cards": (
        lambda: case(top="cards: [" + "".join(f"{{name: C{n}, type: Land}}, " for n in range(201)) + "]"),
        "200 entries",
    ),
    "players": (lambda: "players: {" + "".join(f"p{n}: {{}}, " for n in range(21)) + "}", "20 entries"),
    "text": (lambda: case(top=sorcery("Draw a card. " * 400)), "5,000 characters"),
}


@pytest.mark.parametrize("what", TOO_MUCH)
def test_a_case_file_past_a_limit_is_refused(tmp_path, what):
    text, words = TOO_MUCH[what]
    (tmp_path / "case.yaml").write_text(text())
    with pytest.raises(InvalidInput) as raised:
        load_cases(tmp_path)
    (problem,) = raised.value.problems
    assert words in problem.message


def result_of(folder, text):
    (folder / "case.yaml").write_text(text)
    (loaded,) = load_cases(folder)
    return judge(loaded, play(loaded, open_engine()))


@pytest.mark.parametrize(
    ("spell", "seasons", "verdict", "words"),
    [
        ("{cast: Dragon Fodder}", 7, "pass", ""),
        ("{cast: Dragon Fodder}", 40, "unsupported", "more than 5000 permanents"),
        ("{cast: Battlegrowth, targets: [Grizzly Bears]}", 19, "pass", ""),
        ("{cast: Battlegrowth, targets: [Grizzly Bears]}", 40, "unsupported", "more than 1000000 counters"),
    ],
)
def test_the_oracle_declines_to_make_too_many_tokens_or_counters(tmp_path, spell, seasons, verdict, words):
    cards = f"hand: [Dragon Fodder, Battlegrowth], battlefield: [Grizzly Bears, {seasons} Doubling Season]"
    result = result_of(tmp_path, case(f"mana: RRG, {cards}", f"{spell}, {{resolve: all}}"))
    assert result.verdict == verdict
    assert words in result.message


def test_a_file_of_two_thousand_cases_is_read(tmp_path):
    text = case("battlefield: [Grizzly Bears, 3 Forest], hand: [Shock]", "{advance: end}")
    (tmp_path / "cases.yaml").write_text("".join(f"---\nid: case-{number}{text}" for number in range(2000)))
    assert len(load_cases(tmp_path)) == 2000


def test_a_position_near_the_limit_is_played(tmp_path):
    assert result_of(
        tmp_path, case("battlefield: [2000 Grizzly Bears, 2000 Forest]", "{advance: end}")
    ).passed


def test_a_card_file_with_too_long_a_text_is_refused(tmp_path):
    path = tmp_path / "cards.json"
    path.write_text(json.dumps([{"name": "Tome", "type": "Artifact", "text": "x" * 10_001}]))
    with pytest.raises(InvalidInput, match="cards.json:1: 'Tome'.*the limit is 10,000"):
        CardSource(path)


def test_a_small_card_file_that_unpacks_to_far_too_much_is_refused(tmp_path):
    path = tmp_path / "cards.json.gz"
    path.write_bytes(gzip.compress(b" " * 2**22) * 100)
    with pytest.raises(InvalidInput, match="more than the limit of 300,000,000 bytes"):
        CardSource(path)
