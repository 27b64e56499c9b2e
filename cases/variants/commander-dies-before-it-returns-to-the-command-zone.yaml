id: commander-dies-before-it-returns-to-the-command-zone
title: A destroyed commander triggers abilities that watch for deaths, then goes to the command zone
why: >-
  It does reach the graveyard. The next check lets its owner move it on, before the trigger is put on the
  stack.
rules: [704.6d, 903.9a]
editions: {from: 2026}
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
  stack: [{ability: Zulaport Cutthroat}]
