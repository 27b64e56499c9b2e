id: soulbond-pairs-as-it-enters
title: A creature with soulbond pairs with one other creature when it enters
why: Alice picks the Bears. Both of the pair get the bonus, and the Giant does not.
rules: [702.95a, 702.95b]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Forest, Grizzly Bears, Hill Giant], hand: [Trusted Forcemage]}
  bob: {}
script:
  - cast: Trusted Forcemage
  - {resolve: all, choices: [{may: true}, {pick: [Grizzly Bears]}]}
expect:
  objects: {Trusted Forcemage: {pt: 3/3}, Grizzly Bears: {pt: 3/3}, Hill Giant: {pt: 3/3}}
