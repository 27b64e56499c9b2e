"""Installed outside the checkout, the suite runs from any folder."""

import re
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_runs_from_any_folder(source, tmp_path):
    if source == "git" and not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    # An older pip takes no URL without a host.
    wanted = f"mtg-conformance @ git+{ROOT.as_uri()}".replace("///", "//localhost/")
    if source == "wheel":
        subprocess.run([sys.executable, "-m", "build", "--wheel", "-o", tmp_path, ROOT], check=True)
        (wanted,) = tmp_path.glob("*.whl")
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": tmp_path / "venv"}))
    (tmp_path / "conformance-requirements.txt").write_text(f"{wanted}\n")
    # The first step of each job in docs/ci.md.
    (step,) = set(re.findall(r"pip (install -r .*)", (ROOT / "docs" / "ci.md").read_text("utf-8")))
    subprocess.run([scripts / "pip", *step.split()], cwd=tmp_path, check=True)
    (folder := tmp_path / "elsewhere").mkdir()
    for call in (["run", "--rule", "704.5", "--html", "page.html"], ["new-adapter", "adapter"], ["coverage"]):
        subprocess.run([scripts / "mtg-conformance", *call], cwd=folder, check=True)
    invented = "{name: Ox, cost: G, type: Creature - Ox, pt: 1/1, text: Other Oxen get +1/+1.}"
    players = "{a: {battlefield: [2 Ox]}, b: {}}"
    case = f"cards: [{invented}]\nplayers: {players}\nexpect: {{objects: {{Ox: {{pt: 2/2}}}}}}"
    (folder / "ox.yaml").write_text(case)
    subprocess.run([scripts / "mtg-conformance", "run", "--strict", "ox.yaml"], cwd=folder, check=True)
