id: pestilence-twice-at-once-loses-to-giant-growth
title: Giant Growth in response to two Pestilence activations saves the attacker
why: Both activations are still on the stack, so the Jaguar is 5/5 before either resolves.
rules: [405.5, 117.3c]
claims: [combat.pestilence-hasty]
editions: {from: 2000}
players:
  alice: {battlefield: [Pouncing Jaguar, Forest], hand: [Giant Growth]}
  bob: {battlefield: [Pestilence, 3 Swamp]}
script:
  - attack: [Pouncing Jaguar]
  - activate: Pestilence
  - activate: Pestilence
  - {cast: Giant Growth, targets: [Pouncing Jaguar]}
  - expect: {stack: [Giant Growth, {ability: Pestilence}, {ability: Pestilence}]}
  - advance: end_combat
expect:
  objects: {Pouncing Jaguar: {zone: battlefield, pt: 5/5, damage: 2}}
  players: {alice: {life: 18}, bob: {life: 13}}
