id: excess-damage-trigger-needs-more-than-lethal
title: Aegar draws for 3 damage to a 2/2 but not for 2
why: Damage is excess only where it goes beyond what would be lethal.
rules: [120.10]
editions: {from: 2026}
players:
  alice:
    battlefield: ["Aegar, the Freezing Flame", 2 Mountain]
    hand: [Shock, Lightning Bolt]
  bob: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: all
  - expect: {objects: {Grizzly Bears: {zone: graveyard}}, players: {alice: {hand: [Lightning Bolt]}}}
  - cast: Lightning Bolt
    targets: [Gray Ogre]
  - resolve: all
expect:
  objects: {Gray Ogre: {zone: graveyard}}
  players: {alice: {hand: 1}}
