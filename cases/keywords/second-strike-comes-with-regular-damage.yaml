id: second-strike-comes-with-regular-damage
title: Fencing Ace and Grizzly Bears kill each other in the second step
why: The first point is not enough, and the second is dealt at the same time as the blocker's damage.
rules: [702.4b]
editions: {from: 2003}
players:
  alice: {battlefield: [Fencing Ace]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Fencing Ace]
  - block: {Grizzly Bears: Fencing Ace}
  - advance: end_combat
expect:
  objects: {Fencing Ace: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}
