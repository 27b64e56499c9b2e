id: eternalize-makes-a-black-four-four
title: Eternalize exiles the card for a copy that is a 4/4 black Zombie
why: The token keeps the card's abilities and its other creature types.
rules: [702.129a]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Plains], graveyard: [{card: Adorned Pouncer, as: card}]}
  bob: {}
script:
  - activate: card
  - resolve: all
expect:
  objects: {card: {zone: exile}}
  count:
    - token: true
      zone: battlefield
      pt: 4/4
      has: [double strike]
      with: {colors: [black], is: [Zombie, Cat]}
      is: 1
