id: equipment-toughness-counts-against-damage
title: With 3 damage each, a 2/2 with +2/+2 Equipment lives and one with +2/+0 dies
why: Equipment helps against lethal damage only as far as it adds toughness.
rules: [704.5g]
claims: [faq.current-toughness]
tags: [position-only]
editions: {from: 2014}
players:
  alice:
    battlefield:
      - {card: Grizzly Bears, damage: 3}
      - {card: Vulshok Morningstar, attached_to: Grizzly Bears}
      - {card: Gray Ogre, damage: 3}
      - {card: Bonesplitter, attached_to: Gray Ogre}
  bob: {}
expect:
  objects: {Grizzly Bears: {zone: battlefield, pt: 4/4}, Gray Ogre: {zone: graveyard}}
