id: two-triggers-of-one-source-in-the-chosen-order
title: Two triggers of one permanent resolve in the order that its controller chooses
why: Alice has the Soldiers made first, so they are attacking when battle cry resolves, and each gets +1/+0.
rules: [603.3b, 702.91a]
editions: {from: 2014}
players:
  alice: {battlefield: [Hero of Bladehold]}
  bob: {}
script:
  - attack: [Hero of Bladehold]
    choices: [{order: [{ability: Hero of Bladehold, nth: 2}, {ability: Hero of Bladehold, nth: 1}]}]
  - expect: {stack: 2}
  - resolve: all
expect:
  count: [{name: Soldier, zone: battlefield, attacking: true, pt: 2/1, is: 2}]
