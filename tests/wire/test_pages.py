"""docs/protocol.md and docs/adapters.md, held against the real thing."""

import json
import re
import shlex
import sys
import textwrap
from collections import Counter
from pathlib import Path

from mtg_conformance.terms import FEATURES
from support.runs import Project

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (DOCS / page).read_text("utf-8"), re.M | re.S)


def shortened(message):
    """A description's long lists are cut, as on the page."""
    result = message.get("result") or {}
    for key in ("features", "keywords", "designations", "cards") if "protocol" in result else ():
        result[key] = [*result[key][:2], "..."] if key in ("features", "keywords") else ["..."]
    return json.dumps(message)


def real_exchange(folder):
    """Both sides' lines, tapped from the pipes and wrapped as on the page."""
    project = Project(folder)
    project.write("legends.yaml", blocks("protocol.md", "yaml")[0])
    tapped = f"tee sent | {shlex.quote(sys.executable)} -m mtg_conformance serve | tee received"
    assert project.call("run", "legends.yaml", "--command", shlex.join(["sh", "-c", tapped])).returncode == 0
    pairs = zip(project.read("sent").splitlines(), project.read("received").splitlines(), strict=True)
    return "".join(
        textwrap.fill(
            f"{mark} {shortened(json.loads(line))}", 116, subsequent_indent="    ", break_on_hyphens=False
        )
        + "\n"
        for pair in pairs
        for mark, line in zip("><", pair, strict=True)
    )


def test_the_exchange_on_the_page_is_the_real_one(tmp_path):
    real = real_exchange(tmp_path)
    assert blocks("protocol.md", "text") == [real], f"Put this on the page:\n{real}"


def test_the_python_adapter_on_the_page_passes_some_cases_and_fails_none(tmp_path):
    project = Project(tmp_path)
    project.write("life_only.py", blocks("adapters.md", "python")[0])
    run = project.call(*blocks("adapters.md", "sh")[0].split()[1:], "--json", "report.json")
    verdicts = Counter(project.verdicts().values())
    assert (run.returncode, set(verdicts)) == (0, {"pass", "unsupported"})


def test_the_page_lists_every_feature():
    table = (DOCS / "adapters.md").read_text("utf-8").split("| Feature |")[1].split("\n\n")[0]
    assert set(re.findall(r"`([a-z-]+)`", table)) == set(FEATURES)
