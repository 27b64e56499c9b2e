id: aftermath-countered-is-exiled
title: A countered aftermath half goes to exile
why: It is exiled however it leaves the stack.
rules: [702.127a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Swamp], graveyard: [Cut // Ribbons]}
  bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {cast: Ribbons, x: 2}
  - {cast: Counterspell, targets: [Cut // Ribbons]}
  - resolve: all
expect:
  objects: {Cut // Ribbons: {zone: exile}}
