"""Why a test is not imported."""

LEFT_TO_THE_COMPUTER = "its result depends on a choice left to XMage's computer player"
NEEDS_ORACLE = "needs the oracle, which lacks a card"


class LeftOut(Exception):
    """The `kind` is shared by many tests, and ranked in the summary. The `detail` is this test's own."""

    def __init__(self, kind: str, detail: str = "") -> None:
        super().__init__(f"{kind}: {' '.join(detail.split())[:120]}" if detail else kind)
        self.kind = kind
        self.detail = detail
