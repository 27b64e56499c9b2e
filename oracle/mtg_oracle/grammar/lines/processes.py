"""Instructions that are repeated. "This process" is all that the paragraph has said before."""

from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.reading import Reading, holds_any, need
from mtg_oracle.grammar.phrases import sentences


def repeated(r: Reading, start: int, times: v.Amount) -> None:
    """Make one process of the instructions from `start` on. What it acted on cannot be referred to."""
    process = tuple(sentences.without_idle_memories(r.effects[start:]))
    need(process and not holds_any(process, v.Repeat, v.Decide, v.NameCard))
    need(not any(isinstance(it, v.Again) for it in process))
    need(_ends_with_again(process) or not holds_any(process, v.Again))
    r.effects[start:] = [v.Repeat(process, times)]
    r.revise(lambda it: not isinstance(it.ref, v.Target) and it.ref != "self", lost=True)
    r.last = None


def is_unfinished(effects: Sequence[v.Effect]) -> bool:
    """Whether the last instruction asks for more of a process that has not been marked out yet."""
    return bool(effects) and not isinstance(effects[-1], v.Repeat) and holds_any(effects[-1], v.Again)


def _ends_with_again(effects: Sequence[v.Effect]) -> bool:
    *earlier, last = effects
    if holds_any(earlier, v.Again):
        return False
    if isinstance(last, v.May | v.If):
        return not holds_any(last.otherwise, v.Again) and _ends_with_again(last.effects)
    return isinstance(last, v.Again)
