id: type-change-precedes-an-older-creature-bonus
title: Lands animated by Nature's Revolt get an older Anthem's bonus and flying
why: Types are settled first, so effects on creatures reach the lands whichever is older.
rules: [613.1d, 613.1f, 613.1g]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - {card: Glorious Anthem, timestamp: 1}
      - {card: Levitation, timestamp: 2}
      - {card: Nature's Revolt, timestamp: 3}
      - Forest
  bob: {battlefield: [Island]}
expect:
  objects: {Forest: {types: [Creature, Land], pt: 3/3, has: [flying]}, Island: {pt: 2/2, lacks: [flying]}}
