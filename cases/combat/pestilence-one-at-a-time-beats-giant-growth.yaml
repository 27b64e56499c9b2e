id: pestilence-one-at-a-time-beats-giant-growth
title: With one Pestilence activation resolved, one more in response to Giant Growth kills the attacker
why: Damage adds up over the turn. The Jaguar stays a 2/2 with damage marked on it.
rules: [405.5, 704.5g]
claims: [combat.pestilence-patient]
editions: {from: 2000}
players:
  alice: {battlefield: [Pouncing Jaguar, Forest], hand: [Giant Growth]}
  bob: {battlefield: [Pestilence, 3 Swamp]}
script:
  - attack: [Pouncing Jaguar]
  - activate: Pestilence
  - resolve: top
  - expect:
      objects: {Pouncing Jaguar: {pt: 2/2, damage: 1}}
      players: {alice: {life: 19}, bob: {life: 19}}
  - activate: Pestilence
  - {cast: Giant Growth, targets: [Pouncing Jaguar]}
  - activate: Pestilence
  - resolve: top
expect:
  stack: [Giant Growth, {ability: Pestilence}]
  objects: {Pouncing Jaguar: {zone: graveyard}}
  players: {alice: {life: 18}, bob: {life: 18}}
