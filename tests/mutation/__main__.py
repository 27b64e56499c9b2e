"""Mutation testing of the oracle's core, with the library as the only test. See docs/library.md."""

import argparse
import gc
import os
import resource
import signal
import sys
import warnings
from collections import Counter, defaultdict
from importlib import import_module
from pathlib import Path

import yaml
from mutants import TARGETS, Mutant, forget_cached_results, module_name, mutants_of, put_in_force

from mtg_conformance import Case, judge, load_cases, play

Play = tuple[Case, str]
Lines = set[tuple[str, int]]

EQUIVALENT = yaml.safe_load(Path(__file__).with_name("equivalent.yaml").read_text("utf-8"))
LISTED = {name for group in EQUIVALENT for name in (*group.get("mutants", ()), *group.get("operators", ()))}
TOPICS = {
    "state_based_actions": ("state-based-actions", "ending-the-game", "variants", "counters"),
    "layers": ("layers", "replacement"),
    "combat": ("combat", "keywords"),
    "priority": ("priority", "ending-the-game", "turn"),
}
LEAST_KILLED = 0.9
SECONDS_FOR_A_PLAY = 3  # of processor time; the slowest case takes a small part of one
MOST_MEMORY = 2**31


def new_oracle():
    return import_module("mtg_conformance.adapters.oracle").OracleAdapter()


def lines_run(case: Case, edition: str) -> Lines | None:
    """None if the case does not pass on the true oracle, and so is no test."""
    files, lines = set(map(str, TARGETS)), set()

    def note(frame, event, _):
        lines.add((frame.f_code.co_filename, frame.f_lineno))
        return note

    oracle = new_oracle()
    forget_cached_results()
    sys.settrace(lambda frame, *_: note if frame.f_code.co_filename in files else None)
    transcript = play(case, oracle, edition)
    sys.settrace(None)
    return lines if judge(case, transcript).passed else None


class Library:
    """Each case is played in its newest and its oldest edition."""

    def __init__(self) -> None:
        self.plays: list[Play] = []
        self._reaching: dict[tuple[str, int], set[int]] = defaultdict(set)
        self._killers: dict[Path, list[int]] = defaultdict(list)  # the latest first
        for case in load_cases():
            for edition in dict.fromkeys((case.editions[-1], case.editions[0])):
                if (lines := lines_run(case, edition)) is None:
                    print(f"left out, as it does not pass: {case.id} [{edition}]")
                    continue
                for line in lines:
                    self._reaching[line].add(len(self.plays))
                self.plays.append((case, edition))
        # A case that runs rare lines of a module is likely to be about that module.
        self._interest: Counter[tuple[str, int]] = Counter()
        for (file, _), numbers in self._reaching.items():
            for number in numbers:
                self._interest[file, number] += 1 / len(numbers)

    def likeliest_first(self, mutant: Mutant) -> list[int]:
        file, numbers = str(mutant.path), set(range(len(self.plays)))
        if mutant.statement:
            numbers = set().union(*(self._reaching[file, line] for line in mutant.statement))
        proven = [number for number in self._killers[mutant.path] if number in numbers]
        topics = TOPICS.get(mutant.path.stem) or TOPICS[mutant.path.parent.name]

        def unlikeliness(number: int) -> tuple[bool, bool, float]:
            case, edition = self.plays[number]
            return (
                edition != case.editions[-1],
                case.path.parent.name not in topics,
                -self._interest[file, number],
            )

        return proven + sorted(numbers.difference(proven), key=unlikeliness)

    def verdict_on(self, mutant: Mutant, most: int | None) -> str:
        """Each mutant lives in a process of its own."""
        numbers = self.likeliest_first(mutant)[:most]
        reading, writing = os.pipe()
        if not (child := os.fork()):
            try:
                os.write(writing, self._first_failure(mutant, numbers).encode())
            finally:
                os._exit(0)
        os.close(writing)
        with open(reading) as pipe:
            verdict, _, number = pipe.read().partition(" ")
        hung = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGPROF
        if number:
            killers = self._killers[mutant.path]
            killers[:] = dict.fromkeys([int(number), *killers])
        return verdict or ("hang" if hung else "error")

    def _first_failure(self, mutant: Mutant, numbers: list[int]) -> str:
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
        put_in_force(mutant)
        oracle = new_oracle()
        for number in numbers:
            signal.setitimer(signal.ITIMER_PROF, SECONDS_FOR_A_PLAY)
            case, edition = self.plays[number]
            if not (result := judge(case, play(case, oracle, edition))).passed:
                return f"{result.verdict} {number}"
        return "survived"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python tests/mutation", description=__doc__)
    parser.add_argument("texts", nargs="*", metavar="TEXT", help="only mutants with this in their name")
    parser.add_argument("--most", type=int, metavar="N", help="give a mutant up after N plays")
    parser.add_argument("--equivalent", action="store_true", help="play those listed as equivalent too")
    options = parser.parse_args()
    warnings.simplefilter("ignore", SyntaxWarning)  # about the mutants
    library = Library()
    gc.freeze()  # or every child would copy the library as it collects garbage
    total: Counter[str] = Counter()
    for path in TARGETS:
        verdicts: Counter[str] = Counter()
        for mutant in mutants_of(path):
            if options.texts and not any(text in mutant.name for text in options.texts):
                continue
            listed = mutant.name in LISTED or mutant.operator in LISTED
            skipped = listed and not options.equivalent
            verdict = "survived" if skipped else library.verdict_on(mutant, options.most)
            if listed and verdict == "survived":
                verdict = "equivalent"
            elif listed or verdict == "survived":
                print(f"{'killed, yet listed' if listed else verdict} (line {mutant.line}) {mutant.name}")
            verdicts[verdict] += 1
            sys.stdout.flush()
        print(f"{module_name(path)}: {dict(verdicts)}")
        total += verdicts
    if not total:
        parser.error("no mutant has that in its name")
    changing = total.total() - total["equivalent"]
    killed = changing - total["survived"]
    print(
        f"{total.total()} mutants: {dict(total)}\nkilled {killed} of the {changing} not listed as equivalent"
    )
    return int(killed < LEAST_KILLED * changing)


if __name__ == "__main__":
    sys.exit(main())
