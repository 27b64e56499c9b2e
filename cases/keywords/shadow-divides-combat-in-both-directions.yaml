id: shadow-divides-combat-in-both-directions
title: Creatures with shadow block and are blocked only by each other
why: Unlike flying, shadow also keeps its creature from blocking one that lacks it.
rules: [702.28b]
editions: {from: 2000}
players:
  alice: {battlefield: [Dauthi Marauder, Hill Giant]}
  bob: {battlefield: [Soltari Foot Soldier, Grizzly Bears]}
script:
  - attack: [Dauthi Marauder, Hill Giant]
  - block: {Soltari Foot Soldier: Dauthi Marauder, Grizzly Bears: Hill Giant}
    refuse: [{Grizzly Bears: Dauthi Marauder}, {Soltari Foot Soldier: Hill Giant}]
expect:
  objects: {Soltari Foot Soldier: {blocking: true}, Grizzly Bears: {blocking: true}}
