id: granted-flashback-stays-on-the-spell
title: Shock cast with flashback from Snapcaster Mage is exiled afterwards
why: >-
  The ability was given to the card in the graveyard, and goes with it to the stack when it is used to cast
  it.
rules: [400.7g]
editions: {from: 2014}
players:
  alice:
    battlefield: [Island, 2 Mountain]
    hand: [Snapcaster Mage]
    graveyard: [Shock]
  bob: {}
script:
  - cast: Snapcaster Mage
  - resolve: all
    choices: [{targets: [Shock], optional: true}]
  - cast: Shock
    targets: [bob]
    costs: [flashback]
  - resolve: all
expect:
  objects: {Shock: {zone: exile}}
  players: {bob: {life: 18}}
