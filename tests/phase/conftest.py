from importlib.util import find_spec

import pytest

from mtg_conformance import open_engine
from mtg_conformance.cards import find_corpus


@pytest.fixture(scope="session")
def corpus():
    # `find_spec` alone could take this folder for the package.
    spec = find_spec("phase")
    if spec is None or spec.origin is None or find_corpus() is None:
        pytest.skip("needs the extra `phase`, with its card corpus")
    return find_corpus()


@pytest.fixture(scope="session")
def adapter(corpus):
    return open_engine("phase")
