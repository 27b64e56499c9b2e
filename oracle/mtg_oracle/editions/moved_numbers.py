"""Where an update of the rules text put the rules whose numbers it changed."""

import re
from typing import NamedTuple


class Update(NamedTuple):
    of: str  # the edition whose text it updates
    # By old number. The subrules follow, unless they have an entry of their own; so do the examples.
    moved: dict[str, str]


def _pairs(table: str) -> dict[str, str]:
    return dict(pair.split(">") for pair in table.split())


_NOVEMBER_2026 = _pairs(
    """
    310.8>310.9 310.9>310.10 310.10>310.11 310.11>310.12
    506.6>506.7 506.7>506.8
    601.5>601.6 601.6>601.7 601.7>601.8
    614.13b>614.13a 614.13c>614.13b
    701.27c>701.27d 701.27d>701.27e 701.27e>701.27f 701.27f>701.27g 701.27g>701.27h
    701.28c>701.28d 701.28d>701.28e 701.28e>701.28f 701.28f>701.28g
    701.50b>701.50f 701.50c>701.50b 701.50d>701.50c 701.50e>701.50d
    702.122c>702.122d 702.122d>702.122e
    704.5w>704.5x 704.5x>704.5y 704.5y>704.5z 704.5z>704.5aa
    712.4>713.1 712.5>713.2 712.6>712.4 712.7>712.5
    712.8>712.6 712.8b>713.5a 712.8c>712.6b 712.8d>712.6c 712.8e>712.6d 712.8f>712.6e 712.8g>713.5c
    712.9>712.7 712.10>701.27e 712.11>712.8 712.12>712.9 712.13>712.10 712.13a>701.27j
    712.14>712.11 712.14c>713.6 712.15>712.12 712.16>712.13 712.17>712.14 712.18>712.15 712.19>712.16
    712.20>701.27i 712.21>713.8
    903.5e>903.5f
    614.13b/1>614.13a/2 712.9/1>701.27d/1 712.9/2>701.27d/2 712.18/1>701.27c/1
    """
) | {str(section): str(section + 1) for section in range(713, 734)}

UPDATES = {"2026-11": Update("2026", _NOVEMBER_2026)}

# A number's section, rule, subrule and example each end at one of these.
_ENDS = re.compile(r"(?<=\d)(?=[.a-z/])|(?<=[a-z])(?=/)|$")


def renumbered(number: str, since: str, edition: str) -> str:
    """A number of an earlier text, as the updates up to this edition have moved it."""
    for name, update in UPDATES.items():
        if since < name <= edition:
            heads = [number[: end.start()] for end in _ENDS.finditer(number)]
            if head := next((head for head in reversed(heads) if head in update.moved), None):
                number = update.moved[head] + number.removeprefix(head)
    return number
