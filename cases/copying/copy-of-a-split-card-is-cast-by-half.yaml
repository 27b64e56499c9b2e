id: copy-of-a-split-card-is-cast-by-half
title: A copy of a split card is cast as one of its halves
why: The copy that Mizzix's Mastery makes is cast as Battery.
rules: [709.3c]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain], hand: [Mizzix's Mastery], graveyard: [Assault // Battery]}
  bob: {}
script:
  - {cast: Mizzix's Mastery, targets: [Assault // Battery]}
  - {resolve: all, choices: [{may: true}, {modes: [2]}]}
expect:
  count: [{name: Elephant, zone: battlefield, is: 1}]
