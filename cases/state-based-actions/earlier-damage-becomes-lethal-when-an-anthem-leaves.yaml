id: earlier-damage-becomes-lethal-when-an-anthem-leaves
title: Destroying Glorious Anthem kills a creature that it kept above its damage
why: No new damage is needed. The check compares what is marked with toughness as it is now.
rules: [704.5g]
claims: [faq.current-toughness]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Plains], hand: [Disenchant]}
  bob: {battlefield: [Glorious Anthem, {card: Grizzly Bears, damage: 2}, {card: Gray Ogre, damage: 1}]}
script:
  - cast: Disenchant
    targets: [Glorious Anthem]
  - resolve: top
expect:
  objects:
    Glorious Anthem: {zone: graveyard}
    Grizzly Bears: {zone: graveyard}
    Gray Ogre: {zone: battlefield}
