id: two-lifelink-sources-are-two-gains
title: Two attackers with lifelink trigger Ajani's Pridemate twice
why: Each source makes a life gain of its own, although the damage is simultaneous.
rules: [702.15e, 119.9]
examples: [702.15e/1]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Child of Night, Ajani's Pridemate]}
  bob: {}
script:
  - attack: [Child of Night, Child of Night]
  - advance: end_combat
expect:
  objects: {Ajani's Pridemate: {counters: {+1/+1: 2}}}
  players: {alice: {life: 24}, bob: {life: 16}}
