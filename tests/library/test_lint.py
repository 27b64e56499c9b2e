"""What the library asks of its own cases, beyond their being valid."""

import json
import re
from collections import defaultdict

from mtg_conformance.cases import case_from_mapping
from mtg_conformance.cases.citations import rule_numbers
from mtg_conformance.cases.coverage import (
    claim_coverage,
    example_coverage,
    example_numbers,
    left_out,
    rule_coverage,
    rule_notes,
)
from mtg_conformance.cases.selection import is_under
from mtg_conformance.files import bundled
from support.library import library


def ids_where(is_faulty):
    return [case.id for case in library() if is_faulty(case)]


def ids_sharing(key):
    groups = defaultdict(list)
    for case in library():
        groups[key(case)].append(case.id)
    return [ids for ids in groups.values() if len(ids) > 1]


def test_a_case_has_a_file_named_for_its_id():
    assert ids_sharing(lambda case: case.id) == []
    assert ids_where(lambda case: case.document.data.get("id") != case.path.stem) == []
    assert ids_where(lambda case: not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", case.id)) == []


def test_no_id_is_ever_dropped():
    """Users' known-failures files hold them."""
    listed = set((bundled.CASES / "ids.txt").read_text("utf-8").split())
    present = {case.id for case in library()}
    assert sorted(listed - present) == [], "an id is for good: put these cases back"
    assert sorted(present - listed) == [], "add these to cases/ids.txt"


def test_a_title_states_a_behaviour_of_its_own():
    assert ids_sharing(lambda case: case.title.casefold()) == []
    assert ids_where(lambda case: len(case.title.split()) < 4 or case.title[-1] in ".?") == []
    assert (
        ids_where(lambda case: re.search(r"(?i)\bshould\b|^(tests?|checks?) (that|if|whether)\b", case.title))
        == []
    )


def test_a_case_says_why_and_by_which_rules_and_in_which_editions():
    assert ids_where(lambda case: not (case.why and case.rules and "editions" in case.document.data)) == []


def test_every_cited_rule_exists_in_the_edition_cited():
    assert ids_where(lambda case: not set(case.rules) <= set(rule_numbers(case.rules_edition))) == []
    assert ids_where(lambda case: case.rules_edition not in case.editions) == []


def test_every_claim_has_a_case_and_every_cited_claim_exists():
    claims = {claim: ids for source in claim_coverage(library()) for claim, ids in source.claims.items()}
    assert claims
    assert [claim for claim, ids in claims.items() if not ids] == []
    assert ids_where(lambda case: not claims.keys() >= set(case.claims)) == []


def test_every_example_named_exists():
    assert (
        ids_where(
            lambda case: case.examples and not set(case.examples) <= set(example_numbers(case.rules_edition))
        )
        == []
    )


WHOLE_SECTIONS = ("117", "405", "506", "507", "508", "509", "510", "511", "514", "613", "704")
# Two-Headed Giant and its shared turns, sectors and Planechase.
LEFT_OUT = {"117.6", "506.2b", "704.6a", "704.6b", "704.5u", "704.6f"}
# Each rule of these has a case or a note. The keywords are those of combat and of shielding.
NOTED = (
    *WHOLE_SECTIONS,
    *("104", "120", "122", "400", "500", "501", "502", "503", "504", "505", "513"),
    *("601", "602", "603", "608", "611", "614", "615", "616", "701.19"),
    *(f"702.{number}" for number in (2, 3, 4, 7, *range(9, 21), 22, 23, 25, 28, 31, 36, 80, 90, 111, 118)),
)


def noted_sections():
    return {
        section: [rule for rule in rules if any(is_under(rule.number, each) for each in NOTED)]
        for section, rules in rule_coverage(library()).items()
    }


def test_every_rule_of_the_main_sections_has_either_a_case_or_a_note():
    rules = [rule for section in noted_sections().values() for rule in section]
    assert [rule.number for rule in rules if not (rule.cases or rule.note)] == []


def test_a_note_is_on_a_rule_or_an_example_that_has_no_case():
    rules = [rule for section in rule_coverage(library()).values() for rule in section]
    cases = {rule.number: rule.cases for rule in rules + example_coverage(library())}
    stale = [
        f"cases/_rules/{number[:3]}.yaml: take out the note on {number}, which "
        + (f"{cases[number][0]} cites" if number in cases else "does not exist")
        for number in rule_notes()
        if cases.get(number, True)
    ]
    assert not stale, "\n".join(stale)
    assert [rule for rule in left_out() if not any(is_under(number, rule) for number in cases)] == []


def test_the_core_sections_are_whole_and_the_other_main_ones_three_quarters_covered():
    for section, rules in noted_sections().items():
        observable = [rule for rule in rules if rule.status != "nothing_to_observe"]
        missing = {rule.number for rule in observable if not rule.cases}
        if section in WHOLE_SECTIONS:
            assert missing <= LEFT_OUT, section
        assert len(missing) <= len(observable) / 4, section


def without_names(case):
    """The game, with its players, labels and cards numbered. Cards are told apart by all but their names."""
    data = case.document.data
    text = json.dumps([data.get(key) for key in ("players", "start", "script", "expect", "cards")])
    cards = {each["card"]["name"]: each["card"] for each in case.position["objects"]}
    facts = [[face | {"name": ""} for face in card["faces"]] for card in cards.values()]
    for number, name in enumerate([*data["players"], *case.labels, *cards]):
        if name not in cards or all(face.get("text") == "" for face in cards[name]["faces"]):
            text = re.sub(rf"\b{re.escape(name)}\b", f"#{number}", text)
    return json.dumps([json.loads(text), facts], sort_keys=True)


def test_no_two_cases_are_the_same_but_for_names():
    assert ids_sharing(without_names) == []


def test_renaming_a_player_or_a_label_does_not_make_a_new_case():
    def shock(player, label, target):
        creatures = [{"card": "Grizzly Bears", "as": label}, "Hill Giant"]
        players = {player: {"battlefield": ["Mountain", *creatures], "hand": ["Shock"]}, "bob": {}}
        script = [{"cast": "Shock", "targets": [target]}]
        return without_names(
            case_from_mapping({"players": players, "script": script}, need_expectation=False)
        )

    assert shock("alice", "pet", "pet") == shock("carol", "cub", "cub") != shock("alice", "pet", "Hill Giant")


def test_every_refusal_has_a_legal_counterpart():
    """An engine that never lets anybody cast, activate, attack or block must not pass."""

    def lacks_one(case):
        refused = {step.verb for step in case.steps if step.body.get("illegal") or step.body.get("refuse")}
        taken = {step.verb for step in case.steps if step.value and not step.body.get("illegal")}
        return not refused <= taken

    assert ids_where(lacks_one) == []
