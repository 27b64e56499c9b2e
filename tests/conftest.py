import os


def pytest_configure(config):
    """Many tests start Python anew. If bytecode may not lie beside the source, pytest's cache takes it."""
    if hasattr(config, "cache") and os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ["PYTHONPYCACHEPREFIX"] = str(config.cache.mkdir("bytecode"))
