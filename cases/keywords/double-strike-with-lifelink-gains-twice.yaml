id: double-strike-with-lifelink-gains-twice
title: A double striker with lifelink gains life in each damage step
why: Each hit is damage of its own, and brings its own life. Ajani's Pridemate counts the two gains.
rules: [702.4b, 702.15b]
editions: {from: 2014}
players:
  alice: {battlefield: [Fencing Ace, {card: Lifelink, attached_to: Fencing Ace}, Ajani's Pridemate]}
  bob: {}
script:
  - attack: [Fencing Ace]
  - advance: end_combat
expect:
  objects: {Ajani's Pridemate: {counters: {+1/+1: 2}}}
  players: {alice: {life: 22}, bob: {life: 18}}
