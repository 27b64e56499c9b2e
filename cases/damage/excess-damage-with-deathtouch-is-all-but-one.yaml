id: excess-damage-with-deathtouch-is-all-but-one
title: Flame Spill with deathtouch kills a 6/4 and sends 3 on
why: A single point from a source with deathtouch is lethal, and a spell on the stack can be such a source.
rules: [120.4a, 702.2d]
editions: {from: 2026}
players:
  alice:
    battlefield: [Pestilent Spirit, 3 Mountain]
    hand: [Flame Spill]
  bob: {battlefield: [Craw Wurm]}
script:
  - cast: Flame Spill
    targets: [Craw Wurm]
  - resolve: all
expect:
  objects: {Craw Wurm: {zone: graveyard}}
  players: {bob: {life: 17}}
