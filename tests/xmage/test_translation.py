"""Corners of the bridge that the library does not reach."""

import pytest
import yaml

from mtg_conformance import judge, load_cases, play
from support.library import mechanics_not_passed

PASSING = yaml.safe_load("""
targets that the action leaves out are asked for together:
  players:
    alice:
      battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}, Gray Ogre, 2 Island]
      hand: [Fate Transfer]
    bob: {}
  script:
    - cast: Fate Transfer
      choices: [{targets: [Hill Giant, Gray Ogre], refuse: [[Hill Giant], [Hill Giant, Hill Giant]]}]
    - resolve: all
  expect: {objects: {Gray Ogre: {pt: 3/3}}}
a target too many is refused, and the land untapped:
  players: {alice: {battlefield: [Mountain], hand: [Shock]}, bob: {}}
  script:
    - {cast: Shock, targets: [bob, alice], illegal: true}
    - {cast: Shock, targets: [Mountain], illegal: true}
    - {cast: Shock, targets: [bob]}
    - resolve: all
  expect: {players: {bob: {life: 18}}}
too small a crew is refused by breaking the action off:
  players: {alice: {battlefield: [Cultivator's Caravan, Grizzly Bears, Hill Giant]}, bob: {}}
  script:
    - {activate: Cultivator's Caravan, ability: 2, choices: [{pick: [Hill Giant], refuse: [[Grizzly Bears]]}]}
    - resolve: all
  expect: {objects: {Hill Giant: {tapped: true}, Grizzly Bears: {tapped: false}}}
X is taken from the card that pays:
  players: {alice: {battlefield: [Craw Wurm], hand: [Sickening Shoal, Scathe Zombies]}, bob: {}}
  script:
    - cast: Sickening Shoal
      costs: [alternative]
      x: 3
      targets: [Craw Wurm]
      choices: [{pick: [Scathe Zombies]}]
    - resolve: all
  expect: {objects: {Craw Wurm: {pt: 3/1}}}
basic land types count in the order of the type line, on a token too:
  players:
    alice: {battlefield: [Plateau, token: {name: Glade, types: [Land], subtypes: [Forest]}]}
    bob: {}
  script: [{activate: Plateau}, {activate: Glade}]
  expect: {players: {alice: {mana: RG}}}
this or the chosen colour is one ability:
  players: {alice: {hand: [Thriving Bluff]}, bob: {}}
  script:
    - {play: Thriving Bluff, choices: [{color: white}]}
    - {advance: main1, turn: 2}
    - {activate: Thriving Bluff, choices: [{color: white, refuse: [blue]}]}
  expect: {players: {alice: {mana: W}}}
riot is a yes or no:
  players: {alice: {battlefield: [Mountain, Forest], hand: [Zhur-Taa Goblin]}, bob: {}}
  script: [{cast: Zhur-Taa Goblin}, {resolve: all, choices: [{may: false}]}]
  expect: {objects: {Zhur-Taa Goblin: {pt: 2/2, has: [haste]}}}
a refusal leaves the order of priority alone:
  players: {alice: {}, bob: {battlefield: [Mountain], hand: [Shock]}, carol: {}}
  script:
    - {cast: Shock, targets: [Mountain], illegal: true}
    - pass: bob
  expect: {priority: carol}
timestamps count, and not the order of listing:
  players:
    alice:
      battlefield: [Grizzly Bears, {card: Levitation, timestamp: 2}, {card: Gravity Sphere, timestamp: 1}]
    bob: {}
  expect: {objects: {Grizzly Bears: {has: [flying]}}}
a creature under a placed Aura's control is not summoning sick:
  players:
    alice: {battlefield: [{card: Control Magic, attached_to: Hill Giant}]}
    bob: {battlefield: [Hill Giant]}
  script: [{attack: [Hill Giant]}, {advance: end_combat}]
  expect: {players: {bob: {life: 17}}}
a placed token has its keywords:
  players:
    alice:
      battlefield:
        - token: {name: Bird, types: [Creature], subtypes: [Bird], pt: 1/1, keywords: [flying, menace]}
    bob: {}
  expect: {objects: {Bird: {has: [flying, menace]}}}
this or that mana is one ability:
  players: {alice: {battlefield: [Adarkar Wastes]}, bob: {}}
  script: [{activate: Adarkar Wastes, ability: 2, choices: [{color: blue, refuse: [red]}]}]
  expect: {players: {alice: {mana: U, life: 19}}}
a land of two colours pays for the one that no other makes:
  players: {alice: {battlefield: [Taiga, Forest], hand: [Scab-Clan Mauler]}, bob: {}}
  script: [{cast: Scab-Clan Mauler}]
  expect: {stack: [Scab-Clan Mauler]}
""")


def result_of(case, adapter, folder):
    (path := folder / "case.yaml").write_text(yaml.safe_dump(case, sort_keys=False), encoding="utf-8")
    (loaded,) = load_cases(path)
    return judge(loaded, play(loaded, adapter))


@pytest.mark.parametrize("behaviour", PASSING)
def test_behaviour(xmage, tmp_path, behaviour):
    result = result_of(PASSING[behaviour], xmage, tmp_path)
    assert result.verdict == "pass", result.message


@pytest.mark.parametrize(
    ("card", "reason"), [("Nonesuch of Nowhere", "lacks the card"), ("Meddling Mage", "card database")]
)
def test_a_card_that_xmage_cannot_make_is_unsupported(xmage, tmp_path, card, reason):
    case = {"players": {"alice": {"hand": [card]}, "bob": {}}, "expect": {"stack": []}}
    result = result_of(case, xmage, tmp_path)
    assert result.verdict == "unsupported" and reason in result.message


def test_the_newer_features_are_translated(xmage):
    assert mechanics_not_passed(xmage) == {"name": "unsupported"}
