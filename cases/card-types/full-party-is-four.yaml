id: full-party-is-four
title: Squad Commander's combat trigger needs all four classes
why: >-
  With three it does not trigger, and with a changeling as the fourth it does.
rules: [700.8c]
editions: {from: 2026}
players:
  alice:
    battlefield: [Squad Commander, Samite Healer, Prodigal Sorcerer, 2 Forest]
    hand: [Woodland Changeling]
  bob: {}
script:
  - advance: begin_combat
  - expect: {stack: []}
  - advance: main2
  - cast: Woodland Changeling
  - resolve: all
  - advance: begin_combat
    turn: 2
  - resolve: all
expect:
  objects: {Samite Healer: {pt: 2/1}}
