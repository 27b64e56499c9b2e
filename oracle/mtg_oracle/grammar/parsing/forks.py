"""What is in mind on the two sides of an "otherwise", an "instead" or an "if you don't"."""

from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.reading import Fork, Reading, Thing, uses


def here(r: Reading) -> Fork:
    return Fork(tuple(r.mentions), r.held_back)


def rewind(r: Reading, fork: Fork) -> Fork:
    """What was said since did not happen, though its targets can be named. Gives the side left."""
    left, then = here(r), {it.ref: it for _, it in fork.mentions}
    latest = max((clause for clause, _ in fork.mentions), default=-1)
    since = [(n, it) for n, it in r.mentions if n > latest or it.ref not in then]
    r.mentions, r.held_back = [*fork.mentions], fork.held_back
    for clause, thing in since:
        if thing.ref in then and not then[thing.ref].lost:
            r.mentions.append((clause, then[thing.ref]))
        elif not uses(thing.ref, "remembered"):
            r.mentions.append((clause, _untouched(r, thing)))
    return left


def _untouched(r: Reading, thing: Thing) -> Thing:
    if not isinstance(thing.ref, v.Target) or not thing.done:
        return thing
    return replace(thing, zone=r.slots[thing.ref.slot - 1].fits.zone, done="", by_noun=False)


def join(r: Reading, other: Fork) -> None:
    """Afterwards, what is remembered can be spoken of only if it is the same on both sides."""
    theirs = {it for _, it in other.mentions}
    ours = {it for _, it in r.mentions}
    r.revise(lambda it: uses(it.ref, "remembered") and it not in theirs, lost=True)
    r.mentions += [
        (n, replace(it, lost=True))
        for n, it in other.mentions
        if uses(it.ref, "remembered") and it not in ours
    ]
    r.held_back |= other.held_back
