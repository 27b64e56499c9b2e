id: same-is-true-for-each-variant
title: Concerted Effort shares each kind of landwalk and protection that is there
why: >-
  The other creatures gain those very variants, and no other.
rules: [702.1c]
examples: [702.1c/1]
editions: {from: 2026}
start: {step: end, active: bob}
players:
  alice:
    battlefield: [Concerted Effort, Bog Wraith, Silver Knight, Grizzly Bears]
  bob: {}
script:
  - advance: upkeep
  - resolve: all
expect:
  objects:
    Grizzly Bears:
      has: [swampwalk, protection from red, first strike]
      lacks: [forestwalk, protection from black, flying]
