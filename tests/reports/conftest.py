from support.browser import browser, shown  # noqa: F401
from support.runs import project  # noqa: F401
