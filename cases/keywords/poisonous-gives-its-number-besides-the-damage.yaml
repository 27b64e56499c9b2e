id: poisonous-gives-its-number-besides-the-damage
title: Poisonous gives its number of poison counters as well as the damage
why: The Bears deal 2 damage as usual, and the trigger gives three counters.
rules: [702.70a]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, {card: Snake Cult Initiation, attached_to: Grizzly Bears}]}
  bob: {}
script:
  - attack: [Grizzly Bears]
  - advance: end_combat
expect:
  players: {bob: {life: 18, poison: 3}}
