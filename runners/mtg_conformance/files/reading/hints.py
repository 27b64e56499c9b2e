"""Words for what went wrong in a file, and how to mend it."""

import json
import re
from collections.abc import Iterable

_LONGEST_SHOWN = 80
_MANA_SYMBOL = re.compile(r"""(?:^|[:,\[-]\s*)((?:\{[0-9A-Za-z/]{1,5}\})+)""")
_MENDS = (
    (r":\s+\d*\+?\*", 'put a value with `*` in quotes, as in "*/*"'),
    (r"[:,\[{-]\s*[“”‘]", "use straight quotes, not curly ones, around a value"),
    (r"^[ ]*[\xa0\u2000-\u200a\u3000]", "indent with plain spaces; this line has a non-breaking or wide one"),
    (r"[:-][\xa0\u2000-\u200a\u3000]", "put a plain space after `:` and `-`, not a non-breaking or wide one"),
    (r"^```", "remove the code fence from around the text"),
    (r"^(<{7}|={7}|>{7})", "finish the merge that left this marker"),
    (r"^[^\[{\"']*: [^\[{\"']*:( |$)", "put a value that contains `: ` in quotes"),
)


def shown(value: object) -> str:
    """A user's value for a message: on one line, short, and free of control characters."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    if len(text) > _LONGEST_SHOWN:
        text = text[:_LONGEST_SHOWN] + "..."
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def did_you_mean(word: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """`; did you mean "x"?` for the nearest of the known words, or nothing if none is near."""
    from difflib import get_close_matches

    spellings = {each.casefold(): each for each in known}
    near = get_close_matches(word[:200].casefold(), spellings, n=1, cutoff=likeness)
    return f"; did you mean {shown(spellings[near[0]])}?" if near else ""


def syntax_mend(lines: list[str]) -> str:
    """The likely mend for a syntax error in one of these lines, the likeliest line first."""
    for line in (line[:500] for line in lines):
        if "\t" in line[: len(line) - len(line.lstrip("- \t"))]:
            return "this line is indented with a tab; use spaces"
        if symbols := _MANA_SYMBOL.search(line):
            return f'put a value that starts with a mana symbol in quotes, as in "{symbols[1]}"'
        for pattern, mend in _MENDS:
            if re.search(pattern, line):
                return mend
    return "check the indentation, and that every bracket and quote is closed"


def duplicate_key(key: str, first_line: int) -> str:
    return f"duplicate key {shown(key)}, also on line {first_line}; merge the two or drop one"
