id: double-strike-with-lifelink-gains-twice
title: A double striker with lifelink gains life in each damage step
why: Each hit is damage of its own, and brings its own life.
rules: [702.4b, 702.15b]
editions: {from: 2014}
players:
  alice: {battlefield: [Fencing Ace, {card: Lifelink, attached_to: Fencing Ace}]}
  bob: {}
script:
  - attack: [Fencing Ace]
  - advance: first_strike_damage
  - expect: {players: {alice: {life: 21}, bob: {life: 19}}}
  - advance: end_combat
expect:
  players: {alice: {life: 22}, bob: {life: 18}}
