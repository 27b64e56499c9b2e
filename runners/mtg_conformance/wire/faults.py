"""What is said when an adapter's process crashes, hangs or breaks the protocol."""

from mtg_conformance.files.text import printable

_LOG_LINES = 20
_LINE_LENGTH = 300
_EXCERPT_LENGTH = 120


class AdapterFault(Exception):
    """A fault of the adapter, with the mend where one is known, and the end of the adapter's log."""

    def __init__(self, cause: str, mend: str = "", log: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.mend = mend
        self.log = log

    def __str__(self) -> str:
        message = f"{self.cause}. {self.mend}" if self.mend else self.cause
        return f"{message}\nThe end of its log:\n{self.log}" if self.log else message


def log_tail(log: bytes | bytearray) -> str:
    lines = printable(log.decode(errors="replace")).rstrip().splitlines()[-_LOG_LINES:]
    return "\n".join("  " + line[-_LINE_LENGTH:] for line in lines)


def excerpt(output: bytes | bytearray) -> str:
    text = printable(output[:_EXCERPT_LENGTH].decode(errors="replace").strip())
    return f"`{text}...`" if len(output) > _EXCERPT_LENGTH else f"`{text}`"
