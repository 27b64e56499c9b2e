id: poisonous-twice-triggers-twice
title: Two instances of poisonous each give poison
why: The attacker has poisonous 1 from both Slivers.
rules: [702.70b]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Virulent Sliver, as: attacker}, Virulent Sliver]}
  bob: {}
script:
  - attack: [attacker]
  - advance: end_combat
expect:
  players: {bob: {life: 19, poison: 2}}
