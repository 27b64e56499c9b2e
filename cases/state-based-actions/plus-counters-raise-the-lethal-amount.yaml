id: plus-counters-raise-the-lethal-amount
title: With a +1/+1 counter, a 2/2 survives 2 damage but not 3
why: Damage is compared with toughness as the counters leave it.
rules: [704.5g, 122.1a]
claims: [faq.current-toughness]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - {card: Grizzly Bears, damage: 2, counters: {+1/+1: 1}}
      - {card: Gray Ogre, damage: 3, counters: {+1/+1: 1}}
  bob: {}
expect:
  objects:
    Grizzly Bears: {zone: battlefield, pt: 3/3, damage: 2}
    Gray Ogre: {zone: graveyard}
