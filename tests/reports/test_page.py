"""The HTML page: its scores, its list and one case."""

from dataclasses import replace

import pytest

from mtg_conformance.cases import case_from_mapping
from mtg_conformance.reports import CaseSummary, Outcome, Report
from support.browser import SHOCK, Keys, report, webdriver

pytestmark = pytest.mark.slow


def test_engines_are_columns_with_scores_by_topic_and_rule(shown):
    shown.open(report("one", a1="pass", a2="pass", b="pass"), report("two", a1="pass", a2="unsupported"))
    assert shown.texts("#scores th, #scores td") == [
        *("Topic", "one 1", "two 1"),
        *("topic-a", "2/2", "1/2"),
        *("topic-b", "1/1", "not run"),
    ]
    shown.find("[value=rule]").click()
    assert shown.texts("#scores tbody :is(th, td)") == ["704.5", "3/3", "1/2", "704.5g", "3/3", "1/2"]


def test_unsupported_is_never_drawn_as_a_pass(shown):
    shown.open(report("one", a="pass", b="unsupported", c="known-failure"))
    assert shown.texts("summary .chip") == ["✕ known failure", "✓ pass", "○ unsupported"]
    colors = {
        shown.find(f"summary .{kind}").value_of_css_property("color") for kind in ("pass", "unsupported")
    }
    assert len(colors) == 2
    assert "1 of 3 pass" in shown.find("#totals").text


def test_a_case_shows_its_board_its_script_and_both_values(shown):
    shown.open(report("one", a="fail"))
    shown.open_first_result()
    assert shown.texts(".card > b") == ["3 × Mountain", "Shock", "Grizzly Bears"]
    assert "2/2" in shown.find(".card.tapped").text
    assert "7 life" in shown.find(".board").text
    assert shown.texts(".script li > b") == ["cast", "resolve", "expect"]
    assert shown.texts(".script .failed > b") == ["expect"]
    assert shown.texts(".sides code") == ["graveyard", "battlefield"]
    assert "casts Shock" in shown.find(".told").text


def test_the_keyboard_alone_can_search_filter_and_open_a_case(shown):
    shown.open(report("one", apple="pass", apricot="unsupported", berry="unsupported"))
    shown.press("/", "AP grizzly", Keys.TAB, "U")
    assert shown.listed() == ["apricot"]
    shown.press(Keys.TAB * 5, Keys.ENTER)
    assert "about apricot" in shown.wait_for(".finding").text


def test_a_link_leads_to_its_result(shown):
    shown.open(report("one", a="pass", b="fail"))
    shown.browser.get(f"{shown.path.as_uri()}#a/2026")
    shown.wait_for(".details")
    assert shown.texts("[open] .name small") == ["a"]


def test_two_versions_of_an_engine_lead_with_what_got_worse(shown):
    shown.open(
        report("e", a="fail", b="fail", c="pass"), report("e", "2", a="fail", b="pass", c="unsupported")
    )
    assert shown.texts(".change") == ["1 got worse", "1 got better"]
    assert shown.listed()[0] == "c"


def test_nothing_is_wider_than_the_screen(shown):
    shown.open(*(report(name * 30, **{"long" * 30: "fail"}) for name in "abc"))
    shown.open_first_result()
    widths = "const page = document.documentElement; return page.scrollWidth - page.clientWidth"
    assert shown.browser.execute_script(widths) == 0


def test_five_thousand_results_are_drawn_a_page_at_a_time_and_all_searched(shown):
    many = report("one", **{f"case-{number}": "pass" for number in range(5000)})
    many.cases = {}
    shown.open(many)
    assert len(shown.texts("summary")) == 100
    shown.find("#more").click()
    assert len(shown.texts("summary")) == 600
    shown.find("#search").send_keys("case-4999")
    assert shown.find("#count").text == "1 of 5,000 results"


def test_text_stays_text(shown):
    text = "</script><img src=x><!--<script>{{ 1 }}"
    outcome = Outcome(text, "2026", "fail", text, expected=text, actual=text, hint=text, note=text)
    summary = CaseSummary(text, text, text, text, rules=(text,), tags=(text,))
    shown.open(Report(text, "", [outcome], {text: summary}, problems=[text]))
    shown.open_first_result()
    assert shown.texts("h1, .name small, .why, pre, .sides code") == [text] * 6
    assert shown.texts("img") == []


def test_an_invented_card_shows_its_text(shown):
    ox = {"name": "Ox", "type": "Creature - Ox", "pt": "1/1", "text": "Ox can't block."}
    case = SHOCK | {"cards": [ox], "players": SHOCK["players"] | {"carol": {"battlefield": ["Ox"]}}}
    one = report("one", a="pass")
    one.cases["a"] = CaseSummary.of(case_from_mapping(case))
    shown.open(one, address="#a")
    assert shown.texts(".invented") == ["Ox (invented): Ox can't block."]


def test_the_explanation_opens_at_the_line_that_matters_with_the_passes_folded(shown):
    one = report("one", a="fail")
    one.results[0] = replace(one.results[0], broken_rules=("704.5g",), parting_call=3)
    shown.open(one, address="#a")
    assert "has 2 damage and toughness 2" in shown.find(".told mark").text
    shown.until(lambda: shown.box(".told mark")["bottom"] < shown.box(".told")["bottom"])
    assert "bob passes" not in shown.find(".told").text
    assert any("bob passes" in folded for folded in shown.texts(".passes"))


def test_a_case_has_a_command_that_reruns_it_and_a_link(shown):
    one = report("one", a="fail")
    one.arguments = ("--command", "./my adapter")
    one.cases["a"] = replace(one.cases["a"], file="my cases/a.yaml")
    shown.open(one, address="#a?show=fail")
    assert shown.texts(".copyable code") == [
        "mtg-conformance run 'my cases/a.yaml' -k a --edition 2026 --command './my adapter'",
        f"{shown.path.as_uri()}#a/2026",
    ]
    shown.find(".copy").click()
    assert shown.browser.execute_script("return String(getSelection())").startswith("mtg-conformance run")


def test_the_focus_is_never_under_the_header(shown):
    shown.open(report("an engine with a long name " * 3, **{f"case-{n:02}": "pass" for n in range(40)}))
    shown.browser.execute_script("document.querySelector('#results').lastChild.firstChild.focus()")
    for _ in range(25):
        webdriver.ActionChains(shown.browser).key_down(Keys.SHIFT).send_keys(Keys.TAB).key_up(
            Keys.SHIFT
        ).perform()
        assert shown.box("summary:focus")["top"] >= shown.box("#columns")["bottom"] - 1
