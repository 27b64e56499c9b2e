"""Past each limit on play in docs/limits.md comes the verdict that the table gives.

Tokens and counters are in test_limits.py, passes and questions in tests/cases, and replies in tests/wire.
"""

import json

import pytest

from mtg_conformance import CardSource, judge, load_cases, open_engine, play
from support.stage import Stage, verdict_on


@pytest.fixture
def result_of(tmp_path, monkeypatch):
    """The result of a case in which Thing has this text. A card file allows a longer one than a case does."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def result_of(text, alice, bob="", script="", type="Enchantment", **facts):
        card = {"name": "Thing", "type": type, "manaCost": "{0}", "text": text, **facts}
        (cards := tmp_path / "cards.json").write_text(json.dumps([card]))
        players = f"{{alice: {{{alice}}}, bob: {{{bob}}}}}"
        case = f"players: {players}\nscript: [{script}]\nexpect: {{result: ongoing}}\n"
        (tmp_path / "case.yaml").write_text(case)
        (loaded,) = load_cases(tmp_path / "case.yaml", CardSource(cards))
        return judge(loaded, play(loaded, open_engine(cards=cards)))

    return result_of


def declined(result, words):
    return result.verdict == "unsupported" and words in result.message


def test_mana_added_at_once(result_of):
    def adding(amount):
        text = "Add an amount of {G} equal to your life total."
        script = "{cast: Thing}, {resolve: top}"
        return result_of(text, f"life: {amount}, hand: [Thing]", script=script, type="Sorcery")

    assert adding(100_000).passed
    assert declined(adding(100_001), "more than 100000 mana")


def test_the_length_of_rules_text(result_of):
    def reading(length):
        return result_of(f"Flash ({'x' * (length - 8)})", "battlefield: [Thing]")

    assert reading(5000).passed
    assert declined(reading(5001), "longer than 5000 characters")


def test_the_words_of_a_sentence(result_of):
    def reading(words):
        return result_of(
            f"Destroy all {'nonblack ' * (words - 3)}creatures.", "hand: [Thing]", type="Sorcery"
        )

    assert reading(90).passed
    assert declined(reading(91), "not understood")


def test_rounds_of_state_based_actions_that_never_repeat(result_of):
    result = result_of(
        "If you would lose the game, instead you gain 1 life.", "poison: 10, battlefield: [Thing]"
    )
    assert declined(result, "state-based actions go on without end")


def test_a_chain_of_triggers_that_never_repeats(result_of):
    text = "Whenever you gain life, you gain 1 life.\n{0}: You gain 1 life."
    result = result_of(text, "battlefield: [Thing]", script="{activate: Thing}, {resolve: all}")
    assert declined(result, "triggered abilities go on without end")


@pytest.mark.parametrize("too_many", [20, 400])  # many declarations, and long ones
def test_declarations_searched_to_weigh_requirements(result_of, too_many):
    def blocking(bears, restriction, block):
        text = f"All creatures able to block Thing do so.\nThing can't be blocked {restriction}."
        bob = f"battlefield: [Hill Giant, {bears} Grizzly Bears]"
        script = f"{{attack: [Thing]}}, {{block: {{{block}}}}}"
        return result_of(text, "battlefield: [Thing]", bob, script, "Creature", power=1, toughness=1)

    assert blocking(40, "by more than one creature", "Hill Giant: Thing").passed
    assert blocking(8, "except by 500 or more creatures", "").passed
    assert declined(blocking(too_many, "except by 500 or more creatures", ""), "too many ways to obey")


def test_objects_in_an_observation():
    def observing(count):
        def fill(stage):
            extra = range(count - len(stage.objects))
            stage.objects |= {f"x{n}": {"id": f"x{n}", "zone": "exile", "owner": "p1"} for n in extra}

        return verdict_on("players: {alice: {}, bob: {}}\nexpect: {result: ongoing}", Stage(begin=fill))

    assert observing(50_000).passed
    result = observing(50_001)
    assert result.verdict == "error" and "limit of 50,000 objects" in result.message
