id: exiled-commander-may-return-at-its-owners-choice
title: The owner of an exiled commander, not its controller, may put it into the command zone
why: Exile offers the same way home as the graveyard, and the choice is always the owner's.
rules: [704.6d, 903.9a, 903.9]
claims: [cr704.variants]
editions: {from: 2014}
variant: commander
players:
  alice:
    life: 40
    battlefield: [{card: Barktooth Warbeard, commander: true, owner: bob}, Plains]
    hand: [Swords to Plowshares]
    command: [{card: "Isamaru, Hound of Konda", commander: true}]
  bob: {life: 40}
script:
  - cast: Swords to Plowshares
    targets: [Barktooth Warbeard]
  - resolve: top
    choices: [{may: true, by: bob}]
expect:
  objects: {Barktooth Warbeard: {zone: command}}
  players: {alice: {life: 46}}
