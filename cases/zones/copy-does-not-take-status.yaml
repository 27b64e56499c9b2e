id: copy-does-not-take-status
title: A Clone of a tapped creature enters untapped
why: >-
  Being tapped is no characteristic, so it is not copied.
rules: [110.5a]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Island]
    hand: [Clone]
  bob:
    battlefield: [{card: Hill Giant, tapped: true}]
script:
  - cast: Clone
  - resolve: top
    choices: [{may: true, optional: true}, {pick: [Hill Giant], optional: true}]
expect:
  objects: {Clone: {pt: 3/3, tapped: false}}
