"""A folder of Java tests in the manner of XMage's, on invented cards."""

# ruff: noqa: E501 (a line of Java or of a card reads best unbroken)

import json

import pytest
import yaml
from click.testing import CliRunner

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cards import CardSource
from mtg_conformance.cases import case_from_mapping
from mtg_conformance.cli import main
from mtg_conformance.judging import judge
from mtg_conformance.playing import play

CARDS = [
    ("Mountain", "", "Basic Land — Mountain", ""),
    ("Cinder Dart", "{R}", "Instant", "Cinder Dart deals 2 damage to any target."),
    ("Cinder Flood", "{X}{R}", "Sorcery", "Cinder Flood deals X damage to any target."),
    ("Cinder Hail", "{R}", "Sorcery", "Kicker {1}\nYou gain 1 life. If this spell was kicked, you gain 3 life."),
    ("Swell of Moss", "{R}", "Instant", "Target creature gets +2/+2 until end of turn."),
    ("Moss Ox", "{1}{R}", "Creature — Ox", "", "2/2"),
    ("Moss Kite", "{1}{R}", "Creature — Bird", "Flying", "1/1"),
    ("Moss Mimic", "{R}", "Creature — Ooze", "You may have this creature enter as a copy of any creature on the battlefield.", "0/0"),
    ("Kiln Imp", "{R}", "Creature — Imp", "When this creature enters, destroy target Ox or Bird.", "1/1"),
    ("Kiln Rod", "{1}", "Artifact", "{T}: You gain 1 life.\n{1}, {T}: This artifact deals 1 damage to any target."),
    ("Dawn Bell", "{1}", "Artifact", "At the beginning of your upkeep, you may gain 2 life."),
    ("Cog Hound", "{1}", "Artifact Creature — Dog", "This creature enters with two +1/+1 counters on it.", "0/0"),
    ("Moss Wall", "{1}", "Creature — Wall", "Defender", "0/4"),
    ("Moss Brute", "{1}", "Creature — Ogre", "Menace", "3/3"),
    ("Moss Graft", "{5}", "Creature — Beast", "Mutate {R}", "5/5"),
    ("Kiln Wager", "{R}", "Sorcery", "Clash with an opponent. Draw a card."),
    ("Kiln Feast", "{R}", "Sorcery", "You may cast any number of spells from your graveyard without paying their mana costs."),
    ("Kiln Font", "{1}", "Artifact", "{T}: Add three mana in any combination of {R} and/or {G}."),
    ("Kiln Choir", "{1}", "Artifact", "Creature spells you cast have convoke."),
    ("Scree", "", "Land — Mountain Plains", ""),
    ("Unreadable Idol", "{1}", "Artifact", "Zibbles quonk thrice."),
]  # fmt: skip

CLASS = """\
package org.mage.test.sample;

public class {name} extends {base} {{
    {members}

    @Test
    public void it() {{
        {body}
    }}
}}
"""


class Checkout:
    def __init__(self, folder, cards):
        self.folder, self.out, self.cards = folder / "java", folder / "cases", cards
        self.listing = folder / "listing.json"
        self.folder.mkdir()

    def write(self, body, members="", base="CardTestPlayerBase", name="SampleTest"):
        source = CLASS.format(name=name, base=base, members=members, body=body)
        (self.folder / f"{name}.java").write_text(source.replace("MAIN,", "PhaseStep.PRECOMBAT_MAIN,"))

    def call(self):
        arguments = [self.folder, "--out", self.out, "--cards", self.cards, "--json", self.listing]
        return CliRunner().invoke(main, ["import-xmage", *map(str, arguments)], catch_exceptions=False)

    def entry(self, body, **more):
        self.write(body, **more)
        assert self.call().exit_code == 0
        return next(each for each in json.loads(self.listing.read_text()) if ".SampleTest." in each["test"])

    def case(self, body, **more):
        assert self.entry(body, **more) == {
            "test": "org.mage.test.sample.SampleTest.it",
            "id": "sample.SampleTest.it",
        }
        return yaml.safe_load((self.out / "sample/SampleTest/it.yaml").read_text())

    def verdict(self, body, **more):
        case = case_from_mapping(self.case(body, **more), CardSource(self.cards))
        return judge(case, play(case, OracleAdapter())).verdict

    def reason(self, body, **more):
        return self.entry(body, **more)["reason"]


@pytest.fixture(scope="session")
def card_file(tmp_path_factory):
    records = [
        {
            "object": "card",
            "name": name,
            "layout": "normal",
            "mana_cost": cost,
            "type_line": kind,
            "oracle_text": text,
        }
        | (dict(zip(("power", "toughness"), size[0].split("/"), strict=True)) if size else {})
        for name, cost, kind, text, *size in CARDS
    ]
    path = tmp_path_factory.mktemp("cards") / "cards.json"
    path.write_text(json.dumps(records))
    return path


@pytest.fixture
def checkout(tmp_path, card_file):
    return Checkout(tmp_path, card_file)
