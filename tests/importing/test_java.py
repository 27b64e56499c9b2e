"""The Java that tests are written in, and the command around the importer."""

# ruff: noqa: E501 (a line of Java or of a card reads best unbroken)

import pytest

END = "execute(); assertLife(playerA, 20);"


def hand_of(checkout, body, **more):
    return checkout.case(body + END, **more)["players"]["PlayerA"]["hand"]


@pytest.mark.parametrize(
    ("members", "body"),
    [
        ('private static final String OX = "Moss" + " Ox";', "addCard(Zone.HAND, playerA, OX, 1 + 4 / 2);"),
        ("", 'for (int i = 0; i < 3; i++) { /* ; */ addCard(Zone.HAND, playerA, "Moss Ox"); }'),
        (
            "",
            'int n = 1; n += 2; String s = String.format("%s Ox", "Moss"); addCard(Zone.HAND, playerA, s, n);',
        ),
        (
            "",
            'for (int n : new int[] {1, 2, 9}) { if (n > 2) break; addCard(Zone.HAND, playerA, "Moss Ox", n); }',
        ),
        (
            'void give(TestPlayer to, boolean many) { addCard(Zone.HAND, to, "Moss Ox", many ? 2 : 1); }',
            "give(playerA, true); this.give(playerA, false);",
        ),
        ('@Before public void oxen() { addCard(Zone.HAND, playerA, "Moss Ox", 3); }', ""),
    ],
)
def test_constants_loops_and_helpers_are_worked_out(checkout, members, body):
    assert hand_of(checkout, body, members=members) == ["3 Moss Ox"]


def test_a_helper_may_be_inherited(checkout):
    checkout.write("", 'protected void ox() { addCard(Zone.HAND, playerA, "Moss Ox"); }', name="OxenBase")
    assert hand_of(checkout, "ox();", base="OxenBase") == ["Moss Ox"]


@pytest.mark.parametrize(
    ("more", "body", "reason"),
    [
        ({}, "while (true) { }", "statements"),
        ({"members": "void again() { again(); }"}, "again();", "nested too deeply"),
        ({}, "addCard(Zone.HAND, playerA,;", "syntax error"),
        ({}, "try { execute(); } catch (Throwable e) { }", "expects an error"),
        ({"members": "@Ignore"}, "", "ignores"),
        ({"base": "Object"}, "", "not a scripted game"),
    ],
)
def test_other_java_is_left_out_with_its_reason(checkout, more, body, reason):
    assert reason in checkout.reason(body + END, **more)


def test_a_case_is_tagged_and_credits_its_test(checkout):
    case = checkout.case(END)
    assert case["tags"] == ["imported", "rehearsed"]
    assert "org.mage.test.sample.SampleTest.it" in case["why"] and "MIT" in case["why"]


def test_the_summary_ranks_the_reasons_and_a_file_lists_each_test(checkout):
    for name, body in {"A": "execute();", "B": "", "C": "", "D": END}.items():
        checkout.write(body, name=name)
    lines = checkout.call().stdout.splitlines()
    assert lines[0].startswith("Imported 1 of 4 tests")
    assert [" ".join(line.split()) for line in lines[2:]] == ["2 not a scripted game", "1 it asserts nothing"]
    assert "sample.A.it: it asserts nothing" in (checkout.out / "left-out.txt").read_text()


def test_an_earlier_import_is_replaced_but_not_a_case_of_the_users(checkout):
    file = checkout.out / "sample/SampleTest/it.yaml"
    checkout.case(END)
    checkout.reason("execute();")
    assert not file.exists()
    file.write_text("id: mine\n")
    assert checkout.call().exit_code == 2
    assert file.read_text() == "id: mine\n"


def test_a_folder_without_tests_is_refused(checkout):
    result = checkout.call()
    assert result.exit_code == 2 and "holds no Java test" in result.stderr
