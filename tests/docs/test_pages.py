"""The links and case ids of the README and the docs."""

import re

import pytest

from mtg_conformance.files import bundled
from support.pages import PAGES, prose


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_case_ids_lead_somewhere(page):
    text = prose(page)
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", text):
        assert (page.parent / target).exists(), target
    ids = set((bundled.CASES / "ids.txt").read_text().split())
    assert set(re.findall(r"`(?:-k )?([a-z]+(?:-[a-z]+){3,})`", text)) <= ids
