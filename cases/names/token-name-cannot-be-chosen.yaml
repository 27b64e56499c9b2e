id: token-name-cannot-be-chosen
title: Meddling Mage cannot name a token that is no card
why: >-
  Only the name of a card may be chosen. The card that is named cannot be cast.
rules: [201.4]
editions: {from: 2026}
players:
  alice:
    battlefield: [Plains, Island]
    hand: [Meddling Mage]
  bob:
    battlefield: [Mountain, {token: {name: Soldier Token, types: [Creature], subtypes: [Soldier], pt: 1/1}}]
    hand: [Shock]
script:
  - cast: Meddling Mage
  - resolve: top
    choices: [{name: Shock, refuse: [Soldier Token]}]
  - cast: Shock
    targets: [alice]
    illegal: true
expect:
  objects: {Meddling Mage: {zone: battlefield}}
