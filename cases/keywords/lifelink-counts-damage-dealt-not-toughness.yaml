id: lifelink-counts-damage-dealt-not-toughness
title: Lifelink gains for damage beyond lethal, and not for what is prevented
why: Of the Wurm's 6 damage to a 2/2, one point is prevented. The other five are dealt and are all gained.
rules: [702.15b, 615.6]
editions: {from: 2014}
players:
  alice: {battlefield: [Craw Wurm, {card: Lifelink, attached_to: Craw Wurm}]}
  bob: {battlefield: [Grizzly Bears, Samite Healer]}
script:
  - attack: [Craw Wurm]
  - block: {Grizzly Bears: Craw Wurm}
  - activate: Samite Healer
    targets: [Grizzly Bears]
  - resolve: all
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {alice: {life: 25}}
