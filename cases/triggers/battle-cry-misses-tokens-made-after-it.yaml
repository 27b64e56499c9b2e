id: battle-cry-misses-tokens-made-after-it
title: Battle cry that resolves first does nothing for the attackers that its source makes next
why: Alice has battle cry resolve first. It affects only the creatures attacking then, and the Soldiers come later.
rules: [603.3b, 611.2c, 702.91a]
editions: {from: 2014}
players:
  alice: {battlefield: [Hero of Bladehold, Grizzly Bears]}
  bob: {}
script:
  - attack: [Hero of Bladehold, Grizzly Bears]
    choices: [{order: [{ability: Hero of Bladehold, nth: 1}, {ability: Hero of Bladehold, nth: 2}]}]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 3/2}}
  count: [{name: Soldier, zone: battlefield, attacking: true, pt: 1/1, is: 2}]
