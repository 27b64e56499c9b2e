import os

import pytest

from mtg_conformance import open_engine


@pytest.fixture(scope="session")
def argentum_home():
    if not os.environ.get("ARGENTUM_HOME"):
        pytest.skip("needs Argentum, and ARGENTUM_HOME is not set")
    return os.environ["ARGENTUM_HOME"]


@pytest.fixture(scope="session")
def argentum(argentum_home):
    adapter = open_engine("argentum", timeout=120)
    yield adapter
    adapter.close()
