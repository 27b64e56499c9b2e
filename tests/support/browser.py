"""A real browser, which opens nothing but the page that the test wrote."""

import shutil
from dataclasses import replace

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import case_from_mapping
from mtg_conformance.reports import CaseSummary, Outcome, Report, page
from mtg_conformance.reports.comparison import Comparison

Keys = webdriver.Keys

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


@pytest.fixture(scope="session")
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
    def __init__(self, browser, path, width):
        self.browser, self.path, self.width = browser, path, width

    def open(self, *reports, address=""):
        self.path.write_text(page.render(Comparison.of(reports), CardSource()), encoding="utf-8")
        size = {"width": self.width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        self.browser.get("about:blank")
        self.browser.get(self.path.as_uri() + address)

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((node) => node.textContent)"
        return self.browser.execute_script(script, selector)

    def press(self, *keys):
        webdriver.ActionChains(self.browser).send_keys(*keys).perform()

    def until(self, condition):
        return WebDriverWait(self.browser, 30, 0.02).until(lambda _: condition())

    def wait_for(self, selector):
        return self.until(lambda: self.find(selector))

    def click(self, selector, text):
        nodes = self.browser.find_elements("css selector", selector)
        next(node for node in nodes if text in node.text).click()

    def listed(self):
        return self.texts("summary .name small")

    def box(self, selector):
        return self.browser.execute_script("return arguments[0].getBoundingClientRect()", self.find(selector))

    def open_first_result(self):
        self.find("summary.row").click()
        return self.wait_for(".details")


@pytest.fixture(params=[1200, 360], ids=["desktop", "phone"])
def shown(request, browser, tmp_path):
    yield Page(browser, tmp_path / "page.html", request.param)
    # Whatever the page tried to load or run against its own policy would be logged here.
    assert browser.get_log("browser") == []


def report(engine, version="1", **verdicts):
    summary = CaseSummary.of(case_from_mapping(SHOCK))
    results = [
        Outcome(id, "2026", verdict, f"about {id}", **(MISMATCH if verdict == "fail" else {}))
        for id, verdict in verdicts.items()
    ]
    return Report(engine, version, results, {id: replace(summary, topic=f"topic-{id[0]}") for id in verdicts})
