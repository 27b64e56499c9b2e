"""`--have` takes a list of cards as people keep one."""

import pytest

from mtg_conformance.cards.lists import read_names
from mtg_conformance.errors import InvalidInput
from support.slips import POOL

NAMES = ["Lightning Bolt", "Fire // Ice", "Isamaru, Hound of Konda"]
LISTS = {
    "a name a line": "lightning bolt\nFire // Ice\n\n# a legend\nIsamaru, Hound of Konda\n",
    "Arena": "About\nName Burn\n\nDeck\n4 Lightning Bolt (M10) 146\n2 Fire // Ice (MH2) 290\n\nSideboard\n"
    "1 Isamaru, Hound of Konda (CHK) 19\n",
    "Magic Online": "4 Lightning Bolt\r\n2 Fire/Ice\r\n\r\n1 Isamaru, Hound of Konda\r\n",
    "Moxfield": "4 Lightning Bolt (2X2) 117 *F*\n2 Fire / Ice (MH2) 290\nSIDEBOARD:\n1 Isamaru, Hound of Konda\n",
    "Archidekt": "4x Lightning Bolt (m10) 146 [Burn] ^Have,#37d67a^\n2x Fire // Ice (mh2) 290 *F* [Burn]\n"
    "1x Isamaru, Hound of Konda (chk) 19 [Commander{top}]\n",
    "XMage": "NAME:Burn\n4 [M10:146] Lightning Bolt\n2 [MH2:290] Fire // Ice\nSB: 1 [CHK:19] Isamaru, Hound of Konda\n"
    "LAYOUT MAIN:(1,1)(NONE,false,50)|([M10:146])\n",
    "Forge": "[metadata]\nName=Burn\n[Main]\n4 Lightning Bolt|M10|1\n2 Fire // Ice|MH2\n1 Isamaru, Hound of Konda|CHK\n",
    "typed": 'Instants (6)\nLightning Bolt x4\n2\tFire\nCreatures:\n"Isamaru, Hound of Konda"\n4 Lightning Bolt\n',
    "Cockatrice": '<?xml version="1.0"?>\n<cockatrice_deck><zone name="main">\n<card number="4" name="Lightning Bolt"/>\n'
    '<card number="2" name="Fire // Ice"/><card number="1" name="Isamaru, Hound of Konda"/></zone></cockatrice_deck>',
    "a table": 'Count,Name,Edition\n4,Lightning Bolt,M10\n2,Fire // Ice,MH2\n1,"Isamaru, Hound of Konda",CHK\n',
}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("kind", LISTS)
def test_each_export_gives_the_same_names(tmp_path, kind, encoding):
    (path := tmp_path / "deck").write_bytes(LISTS[kind].encode(encoding))
    assert read_names(path, POOL) == NAMES


@pytest.mark.parametrize("text", ["", "# nothing\n", '{"data": {}}', '<?xml version="1.0"?>\n<Deck>'])
def test_what_is_no_list_is_refused(tmp_path, text):
    (path := tmp_path / "deck").write_text(text)
    with pytest.raises(InvalidInput, match="a name a line"):
        read_names(path, POOL)
