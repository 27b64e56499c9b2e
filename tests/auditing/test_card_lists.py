"""`--have` takes a list of cards as people keep one."""

import pytest
from click.testing import CliRunner

from mtg_conformance.cards.lists import read_names
from mtg_conformance.cli import main
from mtg_conformance.errors import InvalidInput
from support.slips import POOL

NAMES = ["Lightning Bolt", "Fire // Ice", "Isamaru, Hound of Konda"]
LISTS = {
    "a name a line": ["lightning bolt", "Fire // Ice", "", "# a legend", "Isamaru, Hound of Konda"],
    "Arena": [
        *("About", "Name Burn", "", "Deck", "4 Lightning Bolt (M10) 146", "2 Fire // Ice (MH2) 290", ""),
        *("Sideboard", "1 Isamaru, Hound of Konda (CHK) 19"),
    ],
    "Magic Online": ["4 Lightning Bolt", "2 Fire/Ice", "", "1 Isamaru, Hound of Konda"],
    "Moxfield": ["4 Lightning Bolt (2X2) 117 *F*", "2 Fire / Ice", "SIDEBOARD:", "1 Isamaru, Hound of Konda"],
    "Archidekt": [
        "4x Lightning Bolt (m10) 146 [Burn] ^Have,#37d67a^",
        "2x Fire // Ice (mh2) 290 *F* [Burn]",
        "1x Isamaru, Hound of Konda (chk) 19 [Commander{top}]",
    ],
    "XMage": [
        *("NAME:Burn", "4 [M10:146] Lightning Bolt", "2 [MH2:290] Fire // Ice"),
        *("SB: 1 [CHK:19] Isamaru, Hound of Konda", "LAYOUT MAIN:(1,1)(NONE,false,50)|([M10:146])"),
    ],
    "Forge": [
        *("[metadata]", "Name=Burn", "[Main]", "4 Lightning Bolt|M10|1", "2 Fire // Ice|MH2"),
        "1 Isamaru, Hound of Konda|CHK",
    ],
    "typed": ["Instants (6)", "Lightning Bolt x4", "2\tFire", "Creatures:", '"Isamaru, Hound of Konda"'],
    "Cockatrice": [
        '<?xml version="1.0"?><cockatrice_deck><zone name="main"><card number="4" name="Lightning Bolt"/>',
        '<card number="2" name="Fire // Ice"/><card number="1" name="Isamaru, Hound of Konda"/>',
        "</zone></cockatrice_deck>",
    ],
    "JSON": ["[", '"Lightning Bolt", "Fire // Ice",', '"Isamaru, Hound of Konda"', "]"],
    "a table": ["Count,Name,Set", "4,Lightning Bolt,M10", "2,Fire // Ice,", '1,"Isamaru, Hound of Konda",'],
}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("kind", LISTS)
def test_each_export_gives_the_same_names(tmp_path, kind, encoding):
    (path := tmp_path / "deck").write_bytes("\r\n".join(LISTS[kind]).encode(encoding))
    assert read_names(path, POOL) == NAMES


@pytest.mark.parametrize("text", ["", "# nothing\n", '{"data": {}}', '<?xml version="1.0"?>\n<Deck>'])
def test_what_is_no_list_is_refused(tmp_path, text):
    (path := tmp_path / "deck").write_text(text)
    with pytest.raises(InvalidInput, match="a name a line"):
        read_names(path, POOL)


@pytest.mark.parametrize(
    "call", ["plan -k zero-life-loses", "run --substitute -k zero-life-loses", "audit", "cards"]
)
def test_a_misspelt_name_is_pointed_out(tmp_path, call):
    (path := tmp_path / "deck").write_text("Plains\nGrizly Bears\n")
    output = CliRunner().invoke(main, [*call.split(), "--have", str(path)], catch_exceptions=False).output
    assert "has 1 unknown name: no card is named 'Grizly Bears'; did you mean 'Grizzly Bears'?" in output
