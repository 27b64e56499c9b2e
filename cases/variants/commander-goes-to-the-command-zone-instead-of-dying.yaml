id: commander-goes-to-the-command-zone-instead-of-dying
title: A commander sent to the command zone in place of the graveyard does not die
why: In these editions the move is a replacement, so nothing that watches for deaths triggers.
rules: [903.9]
claims: [cr704.variants]
editions: {from: 2014, until: 2019}
variant: commander
players:
  alice:
    life: 40
    battlefield: [Plains]
    hand: [Sunlance]
    command: [{card: "Isamaru, Hound of Konda", commander: true}]
  bob: {life: 40, battlefield: [{card: Barktooth Warbeard, commander: true, damage: 2}, Zulaport Cutthroat]}
script:
  - cast: Sunlance
    targets: [Barktooth Warbeard]
  - resolve: top
    choices: [{may: true, by: bob}]
expect:
  objects: {Barktooth Warbeard: {zone: command}}
  stack: []
