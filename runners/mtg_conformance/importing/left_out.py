"""Why a test is not imported."""


class LeftOut(Exception):
    """The `kind` is shared by many tests, and ranked in the summary. The `detail` is this test's own."""

    def __init__(self, kind: str, detail: str = "") -> None:
        super().__init__(f"{kind}: {' '.join(detail.split())[:120]}" if detail else kind)
        self.kind = kind
        self.detail = detail
