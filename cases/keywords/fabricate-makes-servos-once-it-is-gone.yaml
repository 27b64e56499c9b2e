id: fabricate-makes-servos-once-it-is-gone
title: Fabricate makes Servos if the creature has left
why: No counter can be put on it, so the token comes.
rules: [702.123a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Plains], hand: [Glint-Sleeve Artisan]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Glint-Sleeve Artisan
  - resolve: top
  - {cast: Shock, targets: [Glint-Sleeve Artisan]}
  - {resolve: all, choices: [{may: false, optional: true}]}
expect:
  count: [{name: Servo, is: 1}]
  objects: {Glint-Sleeve Artisan: {zone: graveyard}}
