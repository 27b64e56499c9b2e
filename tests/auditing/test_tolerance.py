"""What a right engine may do in another way than the oracle is no finding."""

import json

import pytest

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cards import CardSource
from support.habits import NoStack
from support.slips import audits, failures


def test_an_optional_choice_may_be_asked_as_a_pick_of_one_or_none():
    class PicksOrNot(OracleAdapter):
        def act(self, action, ask):
            picked = []

            def asking(question):
                if question["kind"] == "may":
                    hand = [it["id"] for it in question["board"]["objects"] if it["zone"] == "hand"]
                    picked[:] = ask(question | {"kind": "pick", "options": hand, "min": 0, "max": 1})
                    return bool(picked)
                return picked if picked and not question.get("refused") else ask(question)

            return super().act(action, asking)

    (audit,) = audits(PicksOrNot, "Elvish Piper")
    declined = [each for each in audit.results if each.id.endswith("declined")]
    assert declined and not failures(declined) and all(each.passed for each in declined)


def test_a_cost_that_must_be_paid_is_not_named():
    class NoSuchOption(OracleAdapter):
        def act(self, action, ask):
            assert "spree" not in action.get("costs", ())
            return super().act(action, ask)

    (audit,) = audits(NoSuchOption, "Explosive Derailment")
    assert not failures(audit.results + audit.aside) and audit.tested == audit.abilities


def test_two_searches_may_be_asked_as_one(tmp_path):
    class OneSearch(OracleAdapter):
        def act(self, action, ask):
            left = []

            def asking(question):
                if question["kind"] != "pick":
                    return ask(question)
                if not left:
                    library = [it["id"] for it in question["board"]["objects"] if it["zone"] == "library"]
                    left.extend(ask(question | {"options": library, "max": 2}))
                return [each for each in left if each in question["options"]][:1]

            return super().act(action, asking)

    text = "Search your library for a red card and a green card, put them into your hand, then shuffle."
    card = {"name": "Twin Quest", "manaCost": "{G}", "type": "Sorcery", "types": ["Sorcery"], "text": text}
    (path := tmp_path / "cards.json").write_text(json.dumps([card]))
    (audit,) = audits(OneSearch, "Twin Quest", cards=CardSource(path))
    assert "several picks" in next(it.message for it in audit.results if it.id == "audit.twin-quest.spell")


def test_an_instant_is_not_sought_on_the_stack_of_an_engine_that_resolves_at_once():
    (audit,) = audits(NoStack, "Shock")
    assert {each.verdict for each in audit.results} == {"pass"} and not audit.aside


def test_a_modal_card_is_not_asked_whether_it_is_transformed(tmp_path):
    class NeverTransformed(OracleAdapter):
        def act(self, action, ask):
            seen = super().act(action, ask)
            for each in seen["objects"] if isinstance(seen, dict) else ():
                each.get("designations", {}).pop("transformed", None)
            return seen

    faces = [
        {"name": name, "mana_cost": "", "type_line": "Land", "oracle_text": f"{{T}}: Add {{{mana}}}."}
        for name, mana in (("Ford", "U"), ("Ferry", "G"))
    ]
    card = {"object": "card", "name": "Ford // Ferry", "layout": "modal_dfc", "card_faces": faces}
    (path := tmp_path / "cards.json").write_text(json.dumps([card]))
    (audit,) = audits(NeverTransformed, "Ford // Ferry", cards=CardSource(path))
    assert {each.verdict for each in audit.results} == {"pass"} and not audit.aside


@pytest.mark.parametrize(
    ("skipped", "card"), [("declare_attackers", "Wall of Wood"), ("combat_damage", "White Knight")]
)
def test_a_step_that_is_skipped_for_lack_of_attackers_is_not_the_fault_of_a_card(skipped, card):
    class Hasty(OracleAdapter):
        def act(self, action, ask):
            seen = super().act(action, ask)
            while isinstance(seen, dict) and seen["step"] == skipped and seen["result"] == "ongoing":
                if any(each.get("attacking") for each in seen["objects"]):
                    break
                seen = super().act({"kind": "pass", "player": seen["priority"]}, ask)
            return seen

    (audit,) = audits(Hasty, card)
    assert not failures(audit.results + audit.aside)


@pytest.mark.slow
def test_only_tapped_permanents_may_be_offered_for_untapping(tmp_path):
    class OnlyTapped(OracleAdapter):
        def act(self, action, ask):
            def asking(question):
                tapped = {it["id"] for it in question["board"]["objects"] if it.get("tapped")}
                answer = ask(question)
                if question["kind"] == "pick" and tapped.intersection(question["options"]):
                    while set(answer) <= set(question["options"]) and not tapped.issuperset(answer):
                        answer = ask(question | {"refused": True})
                return answer

            return super().act(action, asking)

    text = "At the beginning of your end step, untap a creature you control."
    card = {"name": "Waker", "manaCost": "{1}{G}", "type": "Creature - Elf", "power": "1", "toughness": "1"}
    (path := tmp_path / "cards.json").write_text(json.dumps([card | {"types": ["Creature"], "text": text}]))
    (audit,) = audits(OnlyTapped, "Waker", cards=CardSource(path))
    assert not failures(audit.results + audit.aside) and audit.tested == audit.abilities == 1


@pytest.mark.slow
def test_a_fused_spell_is_cast_with_no_half_and_no_modes():
    fused = []

    class Watching(OracleAdapter):
        def act(self, action, ask):
            fused.extend([action] * ("fuse" in action.get("costs", ())))
            return super().act(action, ask)

    (audit,) = audits(Watching, "Far // Away")
    assert not failures(audit.results) and fused
    assert not any(each.get("half") or each.get("modes") for each in fused)


def test_a_search_may_be_asked_a_zone_at_a_time():
    class ElsewhereFirst(OracleAdapter):
        def act(self, action, ask):
            def asking(question):
                if question["kind"] == "pick" and not question.get("refused"):
                    others = [it["id"] for it in question["board"]["objects"] if it["zone"] != "library"]
                    first = question | {"options": others, "min": 0}
                    while ask(first):
                        first |= {"refused": True}
                return ask(question)

            return super().act(action, asking)

    (audit,) = audits(ElsewhereFirst, "Rampant Growth")
    assert "as several" in next(it.message for it in audit.results if it.id == "audit.rampant-growth.spell")


def test_cards_may_be_put_back_one_by_one_with_no_question_of_order():
    class LastOnTop(OracleAdapter):
        def act(self, action, ask):
            picked = []

            def asking(question):
                if question["kind"] == "order" and picked:
                    return picked[::-1]
                picked[:] = ask(question)
                return list(picked)

            return super().act(action, asking)

    (audit,) = audits(LastOnTop, "Brainstorm")
    assert not failures(audit.results + audit.aside)
    assert any("order from the picks" in each.message for each in audit.results)


def test_no_empty_list_stands_for_a_target_that_a_cost_leaves_out(tmp_path):
    text = (
        "Kicker {1}\nDestroy target artifact. If this spell was kicked, instead destroy two target artifacts."
    )
    card = {"name": "Rust Away", "manaCost": "{G}", "type": "Sorcery", "types": ["Sorcery"], "text": text}
    (path := tmp_path / "cards.json").write_text(json.dumps([card]))
    casts = []

    class Watching(OracleAdapter):
        def act(self, action, ask):
            casts.extend([action] * ("kicker" in action.get("costs", ())))
            return super().act(action, ask)

    (audit,) = audits(Watching, "Rust Away", cards=CardSource(path))
    assert not failures(audit.results) and audit.tested == audit.abilities
    assert casts and not any([] in each.get("slots", ()) for each in casts)
