"""The HTML page: what it ranks, and how its filters and its address lead to cases."""

from dataclasses import replace

import pytest

from support.browser import Keys, report

pytestmark = pytest.mark.slow


def changed(one, **changes):
    one.results = [replace(each, **changes.get(each.id, {})) for each in one.results]
    return one


def citing(**rules):
    one = report("one", **dict.fromkeys(rules, "pass"))
    one.cases = {id: replace(one.cases[id], rules=(rule,)) for id, rule in rules.items()}
    return one


def test_the_weakest_topic_is_first_and_a_heading_sorts(shown):
    shown.open(report("one", a="pass", b1="fail", b2="pass", c="fail", d="unsupported"))
    assert shown.texts("#scores tbody th") == ["topic-c", "topic-b", "topic-d", "topic-a"]
    shown.click("#scores thead button", "Topic")
    assert shown.texts("#scores tbody th") == ["topic-a", "topic-b", "topic-c", "topic-d"]
    shown.click("#scores thead button", "Topic")
    assert shown.texts("#scores tbody th")[0] == "topic-d"


def test_the_largest_cause_is_first_and_leads_to_its_cases(shown):
    rare, common = ({"cause": id, "fault": f"does the {id} thing"} for id in ("rare", "common"))
    shown.open(changed(report("one", a="fail", b="fail", c="fail"), a=rare, b=common, c=common))
    assert shown.texts(".causes li > b, .causes li button") == [
        *("2", "Does the common thing"),
        *("1", "Does the rare thing"),
    ]
    shown.find(".causes li button").click()
    assert shown.listed() == ["b", "c"]
    assert shown.texts(".gist") == ["the engine does the common thing"] * 2
    shown.find("#chosen button").click()
    assert shown.listed() == ["a", "b", "c"]


def test_the_reasons_for_unsupported_are_ranked(shown):
    one = report("one", a="unsupported", b="unsupported")
    shown.open(changed(one, a={"lacks": ("bands", "Shock")}, b={"missing": "Shock"}))
    assert shown.texts(".reasons li > *") == ["2", "Shock", "1", "bands"]
    shown.click(".reasons button", "bands")
    assert shown.listed() == ["a"]


def test_a_rule_gives_its_subrules_though_no_case_cites_it(shown):
    shown.open(citing(a="613.8", b="613.8a", c="613.80", d="704.5g"))
    for rule, cases in {"613.8": ["a", "b"], "704.5": ["d"]}.items():
        shown.find(f'#rule [value="{rule}"]').click()
        assert shown.listed() == cases


def test_a_search_for_a_rule_does_not_find_a_longer_number(shown):
    shown.open(citing(a="613.1", b="613.1a", c="613.10"))
    shown.find("#search").send_keys("613.1")
    assert shown.listed() == ["a", "b"]


def test_a_search_finds_notes_and_reasons(shown):
    one = report("one", a="known-failure", b="unsupported", c="pass")
    shown.open(changed(one, a={"note": "see ticket 12"}, b={"lacks": ("bands",)}))
    for words, cases in {"ticket": ["a"], "bands": ["b"], "mismatch": []}.items():
        shown.find("#search").send_keys(Keys.CONTROL + "a")
        shown.find("#search").send_keys(words)
        assert shown.listed() == cases


def test_a_total_can_be_clicked_and_a_topic_keeps_the_other_filters(shown):
    shown.open(report("one", a1="fail", a2="pass", b="fail"))
    shown.click("#totals button", "2 fail")
    assert shown.listed() == ["a1", "b"]
    shown.click("#scores button", "topic-a")
    assert shown.listed() == ["a1"]
    shown.browser.back()
    shown.until(lambda: shown.listed() == ["a1", "b"])


def test_the_address_holds_the_filters_and_the_open_case_only_while_it_is_open(shown):
    shown.open(report("one", a="fail", b="pass"))
    shown.find("#show [value=fail]").click()
    shown.open_first_result()
    shown.until(lambda: shown.browser.current_url.endswith("#a/2026?show=fail"))
    shown.browser.refresh()
    assert shown.listed() == shown.texts("[open] .name small") == ["a"]
    shown.find("summary.row").click()
    shown.until(lambda: shown.browser.current_url.endswith("#?show=fail"))


def test_a_link_lands_on_its_case_however_far_down_the_list(shown):
    shown.open(report("one", **{f"case-{n}": "pass" for n in range(120)}), address="#case-119/2026")
    assert shown.texts("[open] .name small") == ["case-119"]
    assert 0 <= shown.box("[open] > summary")["top"] < 100


def test_a_link_to_no_case_says_so(shown):
    shown.open(report("one", a="pass"), address="#gone%/2026")
    assert shown.find("#missing").text == "This report has no result for gone% in 2026."


def test_an_audits_passes_are_one_row_for_each_card_and_all_are_counted(shown):
    verdicts = {f"audit.card-{card}.s{n}": "pass" for card in range(150) for n in range(8)}
    one = report("one", **verdicts, **{"audit.card-0.wrong": "fail"})
    one.results = [replace(each, card=each.id.split(".")[1]) for each in one.results]
    shown.open(one)
    assert "1,200 of 1,201 pass" in shown.find("#totals").text
    assert shown.listed()[:2] == ["audit.card-0.wrong", "audit.card-0"]
    assert shown.find("#more").text == "Show more (51 left)"
