id: abandoned-scheme-stops-working
title: A scheme that is abandoned is turned face down, and its ability ends
why: >-
  The ongoing scheme boosts Alice's creatures until one of them dies. It is then abandoned, and the Giant
  shrinks back.
rules: [701.33a, 701.33b]
editions: {from: 2026}
variant: archenemy
players:
  alice: {command: [{card: The Very Soil Shall Shake, face_up: true}], battlefield: [Grizzly Bears, Hill Giant]}
  bob: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - expect: {objects: {Hill Giant: {pt: 5/5}}}
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Hill Giant: {pt: 3/3}, The Very Soil Shall Shake: {face_up: false}}
