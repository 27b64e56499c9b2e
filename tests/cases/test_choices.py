"""Matching scripted answers to questions, and what the runner answers by itself."""

import pytest

from mtg_conformance.protocol import Refused
from support.stage import Stage, outcome, verdict_on

TABLE = """
players:
  alice: {battlefield: [Ox, 2 Hen, {card: Elk, as: old}, {card: Elk, as: new}], hand: [Spark]}
  bob: {battlefield: [Owl, {card: Cat, tapped: true}, Cat]}
expect: {result: ongoing}
"""
OX, HEN, OTHER_HEN, OLD, NEW, OWL, TAPPED_CAT, CAT = "c1", "c2", "c3", "c4", "c5", "c17", "c18", "c19"
ONE = {"min": 1, "max": 1}


def asked(choices, *questions):
    """The outcome, and the answers given, when these questions come as a spell resolves."""
    stage = Stage(resolve=lambda stage: [stage.ask(**question) for question in questions])
    return outcome(
        f"{TABLE}script: [{{cast: Spark}}, {{resolve: top, choices: [{choices}]}}]", stage
    ), stage.answers


@pytest.mark.parametrize(
    ("choice", "question", "answer"),
    [
        ("{targets: [bob, Ox]}", {"kind": "targets"}, ["p2", OX]),
        ("{may: no}", {"kind": "may"}, False),
        ("{keep: new}", {"kind": "keep", "options": [OLD, NEW]}, [NEW]),
        ("{pick: [Cat]}", {"kind": "pick", "options": [OWL, CAT]}, [CAT]),
        ("{pick: [Plains]}", {"kind": "pick", "options": [OX, "c7"]}, ["c7"]),
        ("{pick: []}", {"kind": "pick", "options": [OX], "min": 0}, []),
        (
            "{order: [Hen, Ox, Hen, Hen]}",
            {"kind": "order", "options": [OX, OTHER_HEN, HEN, OTHER_HEN]},
            [HEN, OX, OTHER_HEN, OTHER_HEN],
        ),
        (
            "{assign: {Owl: 1, bob: 2}}",
            {"kind": "assign", "options": [OWL, CAT, "p2"], "amount": 3},
            {OWL: 1, "p2": 2},
        ),
        ("{color: Red}", {"kind": "color"}, "red"),
        ("{type: elf}", {"kind": "type"}, "Elf"),
        ("{number: 0}", {"kind": "number"}, 0),
        ("{modes: [2]}", {"kind": "modes", "options": [1, 2]}, [2]),
    ],
)
def test_each_kind_of_answer_is_sent_in_the_protocols_terms(choice, question, answer):
    assert asked(choice, question) == ("pass", [answer])


def test_answers_are_matched_by_kind_not_by_place():
    assert asked("{number: 3}, {may: yes}", {"kind": "may"}, {"kind": "number"}) == ("pass", [True, 3])


def test_answers_of_one_kind_are_used_in_order_and_as_often_as_they_say():
    assert asked("{may: yes, times: 2}, {may: no}", *[{"kind": "may"}] * 3) == ("pass", [True, True, False])


def test_answers_are_matched_by_source():
    questions = {"kind": "may", "source": OTHER_HEN}, {"kind": "may", "source": OX}
    assert asked("{may: yes, source: Ox}, {may: no, source: Hen}", *questions) == ("pass", [False, True])


def test_answers_are_matched_by_player():
    questions = {"kind": "may", "by": "p2"}, {"kind": "may", "by": "p1"}
    assert asked("{may: yes, by: alice}, {may: no, by: bob}", *questions) == ("pass", [False, True])


def test_an_answer_for_another_source_is_not_used():
    assert asked("{may: yes, source: Ox}", {"kind": "may", "source": OWL})[0] == "unscripted"


@pytest.mark.parametrize(("choices", "count"), [("{may: yes}", 0), ("{may: yes, times: 3}", 2)])
def test_an_answer_that_is_never_asked_for_fails(choices, count):
    assert asked(choices, *[{"kind": "may"}] * count)[0] == "unasked"


@pytest.mark.parametrize("count", [0, 1])
def test_an_optional_answer_may_be_asked_for_or_not(count):
    assert asked("{may: yes, optional: true}", *[{"kind": "may"}] * count)[0] == "pass"


def test_an_optional_answer_that_does_not_fit_is_passed_over():
    question = {"kind": "pick", "options": [OWL, CAT]} | ONE
    assert asked("{pick: [Ox], optional: true}, {pick: [Owl]}", question) == ("pass", [[OWL]])


def test_an_answer_does_not_outlast_its_step():
    steps = "script: [{cast: Spark, choices: [{may: yes, optional: true}]}, {resolve: top}]"
    assert outcome(TABLE + steps, Stage(resolve=lambda stage: stage.ask("may"))) == "unscripted"


def test_the_start_has_choices_too():
    stage = Stage(begin=lambda stage: stage.ask("keep", options=[OLD, NEW]))
    assert (outcome(TABLE + "start: {choices: [{keep: old}]}", stage), stage.answers) == ("pass", [[OLD]])


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ({"kind": "targets", "options": [OX]} | ONE, [OX]),
        ({"kind": "targets", "options": [OX, OWL], "default": [OWL]} | ONE, [OWL]),
        ({"kind": "pick", "options": [OX, OWL], "min": 2, "max": 2}, [OX, OWL]),
        ({"kind": "pick", "options": [], "min": 0, "max": 1}, []),
        ({"kind": "keep", "options": [HEN, OTHER_HEN]} | ONE, [HEN]),
        ({"kind": "order", "options": [OX, OX]}, [OX, OX]),
        ({"kind": "order", "options": [OLD, NEW]}, [OLD, NEW]),
        ({"kind": "assign", "options": [OWL], "amount": 4}, {OWL: 4}),
        ({"kind": "number", "min": 2, "max": 2}, 2),
        ({"kind": "color", "options": ["red"]}, "red"),
    ],
)
def test_the_runner_answers_when_no_choice_remains(question, answer):
    assert asked("", question) == ("pass", [answer])


@pytest.mark.parametrize(
    "question",
    [
        {"kind": "may"},
        {"kind": "targets", "options": ["p1", "p2"]} | ONE,
        {"kind": "targets", "options": [OX], "min": 0, "max": 1},
        {"kind": "pick", "options": [TAPPED_CAT, CAT]} | ONE,
        {"kind": "order", "options": [OX, HEN]},
        {"kind": "assign", "options": [HEN, OTHER_HEN], "amount": 2},
        {"kind": "modes", "options": [1, 2]} | ONE,
    ],
)
def test_any_other_unscripted_question_fails(question):
    assert asked("", question) == ("unscripted", [])


def test_a_forced_question_takes_a_scripted_answer_only_if_it_fits():
    forced = {"kind": "targets", "options": [OX], "default": [OX]} | ONE
    free = {"kind": "targets", "options": [OX, OWL]} | ONE
    assert asked("{targets: [Owl]}", forced, free) == ("pass", [[OX], [OWL]])
    assert asked("{targets: [Ox]}", forced) == ("pass", [[OX]])


@pytest.mark.parametrize(
    ("legal", "expected"),
    [([[OX]], "pass"), ([[OX], [OWL]], "accepted-illegal"), ([], "refused-legal")],
)
def test_a_choices_refusals_must_each_be_refused(legal, expected):
    question = {"kind": "targets", "legal": legal.__contains__}
    assert asked("{targets: [Ox], refuse: [[bob], [Owl]]}", question)[0] == expected


@pytest.mark.parametrize(
    ("legal", "expected"),
    [([[OX]], "pass"), ([[OX], [OWL]], "accepted-illegal"), ([], "refused-legal")],
)
def test_an_engine_may_refuse_an_answer_by_reversing_the_action(legal, expected):
    def cast(stage):
        stage.ask("pick")
        return None if stage.answers[-1] in legal else Refused("the cost was not paid")

    script = "script: [{cast: Spark, choices: [{pick: [Ox], refuse: [[old], [Owl]]}]}]"
    assert outcome(TABLE + script, Stage(cast=cast)) == expected


def test_an_accepted_refusal_is_the_reason_whatever_is_asked_next():
    assert asked("{may: no, refuse: [yes]}", {"kind": "may"}, {"kind": "color"})[0] == "accepted-illegal"


@pytest.mark.parametrize(("shows_board", "expected"), [(True, "pass"), (False, "unsupported")])
def test_what_was_just_made_is_named_through_the_questions_board(shows_board, expected):
    def resolve(stage):
        options = [OX, stage.token("Bird")]
        stage.ask("pick", options=options, **({"board": stage.observe()} if shows_board else {}))

    steps = "script: [{cast: Spark}, {resolve: top, choices: [{pick: [{name: Bird}]}]}]"
    assert outcome(TABLE + steps, Stage(resolve=resolve)) == expected


def test_an_unscripted_question_is_told_in_the_cases_words():
    stage = Stage(begin=lambda stage: stage.ask("keep", options=[OLD, NEW], **ONE))
    result = verdict_on(TABLE + "script: [{label: {kept: old}}]", stage)
    assert result.actual == {"kind": "keep", "by": "alice", "options": ["old", "new"]}


@pytest.mark.parametrize(("later", "expected"), [("Ox", "pass"), ("OLD", "unscripted")])
def test_a_label_tells_options_apart_only_while_the_case_uses_it(later, expected):
    stage = Stage(begin=lambda stage: stage.ask("keep", options=[OLD, NEW], **ONE))
    assert (
        outcome(TABLE + f"script: [{{expect: {{objects: {{{later}: {{tapped: no}}}}}}}}]", stage) == expected
    )
