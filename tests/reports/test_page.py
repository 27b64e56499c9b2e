"""The HTML page in a real browser, which opens nothing but the file that the test wrote."""

import shutil
from dataclasses import replace

import pytest

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import case_from_mapping
from mtg_conformance.reports import CaseSummary, Outcome, Report, page
from mtg_conformance.reports.comparison import Comparison

webdriver = pytest.importorskip("selenium.webdriver")
Keys = webdriver.Keys
pytestmark = pytest.mark.slow

SHOCK = {
    "title": "Shock kills a bear",
    "rules": ["704.5g"],
    "players": {
        "alice": {"battlefield": ["3 Mountain"], "hand": ["Shock"]},
        "bob": {"life": 7, "battlefield": [{"card": "Grizzly Bears", "tapped": True}]},
    },
    "script": [{"cast": "Shock", "targets": ["Grizzly Bears"]}, {"resolve": "top"}],
    "expect": {"objects": {"Grizzly Bears": {"zone": "graveyard"}}},
}
MISMATCH = {"reason": "mismatch", "step": 3, "expected": "graveyard", "actual": "battlefield"}


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    driver = shutil.which("chromedriver")
    if not program or not driver:
        pytest.skip("Chromium and chromedriver are not installed")
    options = webdriver.ChromeOptions()
    options.binary_location = program
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    for flag in ("headless", "no-sandbox", "disable-dev-shm-usage", "host-resolver-rules=MAP * ~NOTFOUND"):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as started:
        yield started


class Page:
    def __init__(self, browser, path):
        self.browser, self.path = browser, path

    def open(self, *reports, width=1200):
        self.path.write_text(page.render(Comparison.of(reports), CardSource()), encoding="utf-8")
        size = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        self.browser.get(self.path.as_uri())

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((node) => node.textContent)"
        return self.browser.execute_script(script, selector)

    def press(self, *keys):
        webdriver.ActionChains(self.browser).send_keys(*keys).perform()

    def wait_for(self, selector):
        from selenium.webdriver.support.wait import WebDriverWait

        return WebDriverWait(self.browser, 30, 0.02).until(lambda _: self.find(selector))

    def open_first_result(self):
        self.find("summary").click()
        return self.wait_for(".details")


@pytest.fixture
def shown(browser, tmp_path):
    yield Page(browser, tmp_path / "page.html")
    # Whatever the page tried to load or run against its own policy would be logged here.
    assert browser.get_log("browser") == []


def report(engine, version="1", **verdicts):
    summary = CaseSummary.of(case_from_mapping(SHOCK))
    results = [
        Outcome(id, "2026", verdict, f"about {id}", **(MISMATCH if verdict == "fail" else {}))
        for id, verdict in verdicts.items()
    ]
    return Report(engine, version, results, {id: replace(summary, topic=f"topic-{id[0]}") for id in verdicts})


def test_engines_are_columns_with_scores_by_topic_and_rule(shown):
    shown.open(report("one", a1="pass", a2="pass", b="pass"), report("two", a1="pass", a2="unsupported"))
    assert shown.texts("#scores th, #scores td") == [
        *("Topic", "one 1", "two 1"),
        *("topic-a", "2/2", "1/2"),
        *("topic-b", "1/1", "not run"),
    ]
    shown.find("[value=rule]").click()
    assert shown.texts("#scores tbody :is(th, td)") == ["704.5g", "3/3", "1/2"]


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
    assert shown.texts("summary .name small") == ["apricot"]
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
    assert shown.texts("summary .name small")[0] == "c"


def test_nothing_is_wider_than_a_phone(shown):
    shown.open(*(report(name * 30, **{"long" * 30: "fail"}) for name in "abc"), width=360)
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
