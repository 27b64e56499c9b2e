id: melee-counts-opponents-attacked
title: Melee gives +1/+1 for each opponent attacked, by whichever creature
why: Three creatures attack two of the three opponents.
rules: [702.121a]
editions: {from: 2026}
players:
  alice: {battlefield: [Wings of the Guard, Grizzly Bears, Hill Giant]}
  bob: {}
  carol: {life: 20}
  dave: {life: 20}
script:
  - attack: {Wings of the Guard: bob, Grizzly Bears: bob, Hill Giant: carol}
  - resolve: all
expect:
  objects: {Wings of the Guard: {pt: 3/3}}
