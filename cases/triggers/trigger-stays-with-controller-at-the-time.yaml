id: trigger-stays-with-controller-at-the-time
title: Stealing a creature in response to its trigger does not steal the trigger
why: Control of the ability was settled when it triggered, so Alice gains the life.
rules: [603.3a, 405.4, 109.4b]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Plains], hand: [Venerable Monk]}
  bob: {battlefield: [4 Island], hand: [Ray of Command]}
script:
  - cast: Venerable Monk
  - resolve: top
  - cast: Ray of Command
    targets: [Venerable Monk]
  - resolve: all
expect:
  objects: {Venerable Monk: {controller: bob}}
  players: {alice: {life: 22}, bob: {life: 20}}
