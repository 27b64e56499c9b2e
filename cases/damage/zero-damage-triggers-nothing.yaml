id: zero-damage-triggers-nothing
title: Thieving Magpie with 0 power draws no card
why: An amount of 0 is not damage, so the ability has nothing to trigger on.
rules: [120.8]
editions: {from: 2003}
players:
  alice: {battlefield: [Thieving Magpie]}
  bob: {battlefield: [Singing Tree]}
script:
  - attack: [Thieving Magpie]
  - activate: Singing Tree
    targets: [Thieving Magpie]
  - resolve: all
  - advance: end_combat
expect:
  players: {alice: {hand: 0}, bob: {life: 20}}
