id: source-of-prevented-damage-does-not-trigger
title: Thieving Magpie draws no card when its damage is prevented
why: Prevented damage was never dealt, so abilities that wait for it do not trigger.
rules: [615.6]
editions: {from: 2000}
players:
  alice: {battlefield: [Thieving Magpie]}
  bob:
    battlefield: [Forest]
    hand: [Fog]
script:
  - attack: [Thieving Magpie]
  - cast: Fog
  - resolve: all
  - advance: end_combat
expect:
  players: {alice: {hand: 0}, bob: {life: 20}}
