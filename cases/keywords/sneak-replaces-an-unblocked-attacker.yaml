id: sneak-replaces-an-unblocked-attacker
title: Sneak returns an unblocked attacker, and the creature enters attacking the same player
why: It cannot be done before blocks. The Ninjas deal their 5 to Carol, whom the Bears attacked.
rules: [702.190a, 702.190b]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Plains, Grizzly Bears], hand: [Foot Ninjas]}
  bob: {}
  carol: {life: 20}
script:
  - attack: {Grizzly Bears: carol}
  - {cast: Foot Ninjas, costs: [sneak], illegal: true}
  - block: {}
  - {cast: Foot Ninjas, costs: [sneak]}
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: hand}, Foot Ninjas: {tapped: true}}
  players: {alice: {life: 23}, carol: {life: 15}}
