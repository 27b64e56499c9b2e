id: toxic-ignores-noncombat-damage
title: A creature with toxic gives no poison with damage outside combat
why: Unlike infect, toxic has a result only for combat damage.
rules: [120.3g]
editions: {from: 2026}
players:
  alice:
    battlefield: [Branchblight Stalker, 3 Mountain]
    hand: [Soul's Fire]
  bob: {}
script:
  - cast: Soul's Fire
    targets: [Branchblight Stalker, bob]
  - resolve: all
expect:
  players: {bob: {life: 17, poison: 0}}
