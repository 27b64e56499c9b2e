id: permanents-made-legendary-fall-under-the-legend-rule
title: Leyline of Singularity makes a player with two Bears keep one
why: >-
  The rule reads current supertypes. The opponent's single copy is safe, and so are the lands, which the
  Leyline leaves alone.
rules: [704.5j, 205.4d]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: Grizzly Bears, as: kept, tapped: true}, {card: Grizzly Bears, as: other}, 4 Island]
    hand: [Leyline of Singularity]
  bob: {battlefield: [{card: Grizzly Bears, as: theirs}]}
script:
  - cast: Leyline of Singularity
  - resolve: top
    choices: [{keep: kept}]
expect:
  objects:
    kept: {zone: battlefield}
    theirs: {zone: battlefield}
    Island: {zone: battlefield}
    other: {zone: graveyard}
