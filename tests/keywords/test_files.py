"""One keyword, one file."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import mtg_conformance
import mtg_oracle
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import printed
from mtg_oracle.cards.definitions import load_card
from mtg_oracle.cards.keyword_index import every_keyword
from mtg_oracle.cards.keywords import KeywordAbility, KeywordAction
from mtg_oracle.editions.switches import EDITIONS
from mtg_oracle.errors import NotSupported
from mtg_oracle.play import new_game
from mtg_oracle.state.objects import Player
from support.pages import ROOT

ORACLE = Path(mtg_oracle.__file__).parent


@pytest.mark.parametrize("kind", [KeywordAbility, KeywordAction])
def test_a_keyword_with_no_meaning_is_refused(kind):
    with pytest.raises(ValueError, match="no meaning"):
        kind(name="dawdle", rule={"2026": "702.1"}, designations=("idle",))


def test_asking_for_a_misspelled_keyword_is_refused():
    players = [Player("p1", "alice"), Player("p2", "bob")]
    game = new_game(EDITIONS["2026"], players, players[0], "main1", None)
    bird = printed(v.Face("Bird", "Creature", keywords=("flying",)))
    token = game.new_object(game.new_piece(players[0], "token"), "battlefield", bird)
    assert token.has("flying") and not token.has("swampwalk")
    for ask in (token.has, bird.abilities.keyword):
        with pytest.raises(LookupError, match="fliying"):
            ask("fliying")


def test_a_rule_that_is_said_to_name_a_keyword_does():
    for record in (each for each in every_keyword() if isinstance(each, KeywordAbility)):
        for module in record.named_in:
            source = (ORACLE / f"{module.replace('.', '/')}.py").read_text("utf-8")
            assert f'"{record.name}"' in source, f"{module} does not name {record.name}"


def test_nothing_imports_a_keyword_by_name():
    importing = re.compile(r"(?m)^\s*(from|import) mtg_oracle\.keywords\.(abilities|actions)")
    others = (path for path in ORACLE.rglob("*.py") if "keywords" not in path.relative_to(ORACLE).parts)
    assert [path.name for path in others if importing.search(path.read_text("utf-8"))] == []


def test_a_file_is_imported_only_when_its_keyword_is_used():
    program = """
import sys, mtg_oracle.play
from mtg_oracle.cards.definitions import load_card
load_card({"name": "X", "type": "Creature", "abilities": [{"kind": "keyword", "name": "renown"}]})
print(*(name.rpartition(".")[2] for name in sys.modules if ".keywords.a" in name and name.count(".") == 3))
"""
    for _ in range(2):  # the first run may have to index the files
        run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["renown"]


def test_an_event_that_is_announced_afterwards_cannot_be_replaced():
    ability = {"kind": "replace", "on": {"event": "explores"}}
    with pytest.raises(NotSupported, match="cannot be replaced"):
        load_card({"name": "X", "type": "Artifact", "abilities": [ability]})


def test_the_example_in_the_docs_is_the_real_file():
    source = (ORACLE / "keywords" / "abilities" / "renown.py").read_text("utf-8")
    assert source in (ROOT / "docs" / "architecture.md").read_text("utf-8")


CASE = """
id: doodling
cards:
  - name: Doodler
    cost: "{G}"
    type: Creature - Elf
    pt: 1/1
    text: |
      Margin note — When this creature enters, it doodles twice.
      Whenever this creature doodles, if you have doodled, you gain life equal to your doodle count.
      Inky creatures get +1/+1 for each doodle.
      When this creature doodles, create a Stone token.
  - name: Margin
    type: Enchantment
    text: Whenever a creature doodles, each opponent loses life equal to your doodle count.
players:
  alice: {hand: [Doodler], battlefield: [Forest, Margin]}
  bob: {}
script:
  - cast: Doodler
  - resolve: all
    choices: [{order: [Margin, Doodler, Doodler]}]
expect:
  players: {alice: {life: 22}, bob: {life: 18}}
  objects: {Doodler: {pt: 3/3}}
  count: [{name: Stone, is: 1}]
"""


@pytest.mark.slow
def test_one_new_file_brings_everything_that_a_keyword_needs(tmp_path):
    copy = shutil.copytree(ORACLE, tmp_path / "mtg_oracle")
    shutil.copy(Path(__file__).with_name("doodle.py"), copy / "keywords" / "actions")
    (tmp_path / "case.yaml").write_text(CASE, "utf-8")
    search_path = os.pathsep.join([str(tmp_path), str(Path(mtg_conformance.__file__).parents[1])])
    run = subprocess.run(
        [sys.executable, "-m", "mtg_conformance", "explain", "case.yaml"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": search_path, "XDG_CACHE_HOME": str(tmp_path / "cache")},
        capture_output=True,
        text=True,
    )
    assert "This is what the case expects." in run.stdout, run.stdout + run.stderr
    assert "Doodler doodles. [701.99]" in run.stdout
    assert "alice has drawn 2 doodles. [701.99]" in run.stdout
