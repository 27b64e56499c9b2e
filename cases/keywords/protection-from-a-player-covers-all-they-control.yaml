id: protection-from-a-player-covers-all-they-control
title: Protection from a player stops that player's spells of any colour
why: >-
  Bob is chosen. His Pyroclasm deals no damage to the Nemesis and his Shock cannot target it, but Alice's
  can.
rules: [702.16k]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Island, Mountain], hand: [True-Name Nemesis, Lightning Bolt]}
  bob: {battlefield: [3 Mountain], hand: [Shock, Pyroclasm]}
script:
  - {cast: True-Name Nemesis, pay: [3 Island]}
  - {resolve: all, choices: [{pick: [bob]}]}
  - {advance: main1, turn: 1}
  - {cast: Shock, targets: [True-Name Nemesis], illegal: true}
  - cast: Pyroclasm
  - resolve: all
  - expect: {objects: {True-Name Nemesis: {damage: 0}}}
  - {cast: Lightning Bolt, targets: [True-Name Nemesis]}
  - resolve: all
expect:
  objects: {True-Name Nemesis: {zone: graveyard}}
