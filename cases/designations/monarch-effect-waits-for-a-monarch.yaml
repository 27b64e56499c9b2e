id: monarch-effect-waits-for-a-monarch
title: An effect that goes by the monarch does nothing while there is none
why: With no monarch, Bob's Bears may block Azure Fleet Admiral.
rules: [725.5]
editions: {from: 2026}
players:
  alice: {battlefield: [Azure Fleet Admiral]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Azure Fleet Admiral]
  - block: {Grizzly Bears: Azure Fleet Admiral}
expect:
  objects: {Grizzly Bears: {blocking: true}}
