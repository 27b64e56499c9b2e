id: afterlife-twice-triggers-twice
title: Two instances of afterlife each make their Spirits
why: The Ministrant has afterlife 2, and gains afterlife 1.
rules: [702.135b]
editions: {from: 2026}
players:
  alice: {battlefield: [Ministrant of Obligation, Mountain, 2 Plains], hand: [Shock, Afterlife Insurance]}
  bob: {}
script:
  - {cast: Afterlife Insurance, pay: [2 Plains]}
  - resolve: all
  - {cast: Shock, targets: [Ministrant of Obligation]}
  - resolve: all
expect:
  objects: {Ministrant of Obligation: {zone: graveyard}}
  count: [{name: Spirit, is: 3}]
