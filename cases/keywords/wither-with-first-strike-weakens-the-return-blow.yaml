id: wither-with-first-strike-weakens-the-return-blow
title: A first striker with wither shrinks its blocker before it hits back
why: The counters are there by the regular damage step, where the Spider's power is below 1.
rules: [702.80a, 702.7b]
editions: {from: 2014}
players:
  alice:
    battlefield: [Sickle Ripper, Mountain]
    hand: [Kindled Fury]
  bob: {battlefield: [Giant Spider]}
script:
  - cast: Kindled Fury
    targets: [Sickle Ripper]
  - resolve: all
  - attack: [Sickle Ripper]
  - block: {Giant Spider: Sickle Ripper}
  - advance: end_combat
expect:
  objects: {Giant Spider: {counters: {-1/-1: 3}}, Sickle Ripper: {zone: battlefield, damage: 0}}
