id: random-discard-as-a-cost-needs-a-card
title: Ogre Shaman discards at random as it is activated, and cannot do so from an empty hand
why: A cost with a random element is paid with the rest, and like any cost must be payable in full.
rules: [601.2h, 602.2b, "118.3"]
editions: {from: 2019}
players:
  alice: {battlefield: [Ogre Shaman, 6 Mountain], hand: [Forest, Shock]}
  bob: {}
script:
  - {activate: Ogre Shaman, targets: [bob], choices: [{random: [Shock]}]}
  - expect: {objects: {Shock: {zone: graveyard}, Forest: {zone: hand}}}
  - {activate: Ogre Shaman, targets: [bob]}
  - {activate: Ogre Shaman, targets: [bob], illegal: true}
  - resolve: all
expect:
  objects: {Forest: {zone: graveyard}}
  players: {bob: {life: 16}}
