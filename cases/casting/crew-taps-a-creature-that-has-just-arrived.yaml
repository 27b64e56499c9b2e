id: crew-taps-a-creature-that-has-just-arrived
title: A summoning-sick creature crews Sky Skiff, which then attacks
why: >-
  Tapping other creatures for a cost is not the tap symbol, so they need not have been there since the turn
  began.
rules: [302.6, 602.5a]
editions: {from: 2019}
players:
  alice: {battlefield: [Sky Skiff, {card: Grizzly Bears, summoning_sick: true}]}
  bob: {}
script:
  - activate: Sky Skiff
    choices: [{pick: [Grizzly Bears], optional: true}]
  - attack: [Sky Skiff]
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {tapped: true}}
  players: {bob: {life: 18}}
