id: suspecting-again-renews-nothing
title: Suspecting a suspected creature does not give it menace anew
why: >-
  The Offender is still suspected after it has lost its abilities. The Aura cannot make it become so again, so
  there is no newer menace.
rules: [701.60d]
editions: {from: 2026}
players:
  alice: {battlefield: [Repeat Offender, 3 Swamp, 2 Island, Mountain], hand: [Turn to Frog, Convenient Target]}
  bob: {}
script:
  - {activate: Repeat Offender, pay: [3 Swamp]}
  - resolve: all
  - {cast: Turn to Frog, targets: [Repeat Offender], pay: [2 Island]}
  - resolve: all
  - {cast: Convenient Target, targets: [Repeat Offender]}
  - resolve: all
expect:
  objects: {Repeat Offender: {pt: 2/2, lacks: [menace]}}
