id: discard-trigger-finds-a-card-after-madness
title: Necropotence exiles a discarded madness card that was not cast
why: >-
  The card goes to exile and from there to the graveyard, yet an effect about the discarded card can still
  find it.
rules: [400.7k, 702.35c]
editions: {from: 2019}
players:
  alice:
    battlefield: [Necropotence, 3 Swamp]
    hand: [Mind Rot, Arrogant Wurm]
  bob: {}
script:
  - cast: Mind Rot
    targets: [alice]
  - resolve: top
    choices: [{order: [Arrogant Wurm, Necropotence]}]
  - resolve: top
    choices: [{may: false, optional: true}]
  - expect: {objects: {Arrogant Wurm: {zone: graveyard}}, stack: [{ability: Necropotence}]}
  - resolve: all
expect:
  objects: {Arrogant Wurm: {zone: exile}}
