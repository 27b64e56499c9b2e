id: noncombat-damage-is-not-commander-damage
title: Damage that a commander deals through Soul's Fire does not add to its tally
why: Only combat damage counts towards the 21.
rules: [704.6c, 104.3j]
editions: {from: 2014}
variant: commander
players:
  alice:
    life: 40
    battlefield: [{card: Barktooth Warbeard, commander: true}, 3 Mountain]
    hand: [Soul's Fire]
  bob:
    life: 22
    commander_damage: {Barktooth Warbeard: 18}
    command: [{card: "Isamaru, Hound of Konda", commander: true}]
script:
  - cast: Soul's Fire
    targets: [Barktooth Warbeard, bob]
  - resolve: top
expect:
  result: ongoing
  players: {bob: {life: 16}}
