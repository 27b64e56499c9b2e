id: wall-cannot-attack
title: Wall of Wood cannot attack
why: In the old rules its creature type forbids it, and in the later ones its defender does.
rules: [508.1c, 702.3b]
claims: [combat.walls]
editions: {from: 2000}
players:
  alice: {battlefield: [Wall of Wood, Grizzly Bears]}
  bob: {}
script:
  - attack: [Grizzly Bears]
    refuse: [[Wall of Wood], [Wall of Wood, Grizzly Bears]]
expect:
  objects: {Wall of Wood: {attacking: false, tapped: false}, Grizzly Bears: {attacking: true}}
