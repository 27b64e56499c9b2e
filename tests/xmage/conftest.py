import os

import pytest

from mtg_conformance import open_engine


@pytest.fixture(scope="session")
def xmage_home():
    if not os.environ.get("XMAGE_HOME"):
        pytest.skip("needs XMage, and XMAGE_HOME is not set")
    return os.environ["XMAGE_HOME"]


@pytest.fixture(scope="session")
def xmage(xmage_home):
    adapter = open_engine("xmage", timeout=120)
    yield adapter
    adapter.close()
