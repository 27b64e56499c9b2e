id: band-member-triggers-on-a-block-of-its-partner
title: A member of a band triggers on becoming blocked by a creature when its partner is blocked
why: The Wall comes to block the Tiger too, although it was declared against the Hero.
rules: [702.22h]
editions: {from: 2003}
players:
  alice: {battlefield: [Benalish Hero, Cave Tiger]}
  bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Benalish Hero, Cave Tiger]
    choices: [{bands: [[Benalish Hero, Cave Tiger]]}]
  - block: {Wall of Stone: Benalish Hero}
  - advance: end_combat
expect:
  objects: {Cave Tiger: {pt: 3/3}, Wall of Stone: {damage: 4}}
  players: {bob: {life: 20}}
