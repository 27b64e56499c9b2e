id: animations-of-one-land-take-turns
title: The newest effect that sets Svogthos's size wins, and its bonus stays on top
why: >-
  Its own ability gives it a size by the graveyard, which is a setting effect like Diminish and not a
  defining one.
rules: [613.6, 613.4b]
examples: [613.6/4]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: 'Svogthos, the Restless Tomb', as: tomb}, 8 Swamp, 3 Forest, Island]
    hand: [Giant Growth, Diminish]
    graveyard: [3 Hill Giant]
  bob: {}
script:
  - activate: tomb
    ability: 2
    pay: [4 Swamp, Forest]
  - resolve: all
  - cast: Giant Growth
    targets: [tomb]
    pay: [Forest]
  - resolve: all
  - expect: {objects: {tomb: {pt: 6/6}}}
  - cast: Diminish
    targets: [tomb]
    pay: [Island]
  - resolve: all
  - expect: {objects: {tomb: {pt: 4/4}}}
  - activate: tomb
    ability: 2
    pay: [4 Swamp, Forest]
  - resolve: all
expect:
  objects: {tomb: {pt: 6/6, is: [Land, Creature]}}
