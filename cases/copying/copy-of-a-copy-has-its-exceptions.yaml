id: copy-of-a-copy-has-its-exceptions
title: A copy of a copy has the colour that it retained and the ability that it gained
why: >-
  The Doppelganger is blue Bears with an upkeep ability, and so is its Clone: each may become the Giant.
rules: [707.3, 707.9c]
examples: [707.3/1]
editions: {from: 2026}
players:
  alice: {battlefield: [9 Island], hand: [Vesuvan Doppelganger, Clone]}
  bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - cast: Vesuvan Doppelganger
  - {resolve: all, choices: [{may: true}, {pick: [Grizzly Bears]}]}
  - cast: Clone
  - {resolve: all, choices: [{may: true}, {pick: [Vesuvan Doppelganger]}]}
  - expect: {objects: {Clone: {current_name: Grizzly Bears, colors: [blue]}}}
  - advance: draw
    turn: 2
    choices:
      - {order: [Clone, Vesuvan Doppelganger]}
      - {targets: [Hill Giant], times: 2}
      - {may: true, times: 2}
expect:
  objects: {Clone: {pt: 3/3, colors: [blue]}}
