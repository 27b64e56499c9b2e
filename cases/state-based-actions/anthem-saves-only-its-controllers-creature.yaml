id: anthem-saves-only-its-controllers-creature
title: Glorious Anthem keeps its controller's damaged 2/2 alive, but not the opponent's
why: The check uses toughness after continuous effects, and this one helps only one side.
rules: [704.5g]
claims: [faq.current-toughness]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [Glorious Anthem, {card: Grizzly Bears, damage: 2}]}
  bob: {battlefield: [{card: Gray Ogre, damage: 2}]}
expect:
  objects: {Grizzly Bears: {zone: battlefield, pt: 3/3}, Gray Ogre: {zone: graveyard}}
