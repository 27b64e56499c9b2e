id: crew-resolving-is-becoming-crewed
title: A Vehicle becomes crewed when its crew ability resolves
why: Nothing triggers on activation. Afterwards the Mech's ability animates the Skiff.
rules: [702.122d]
editions: {from: 2026}
players:
  alice: {battlefield: [Mobilizer Mech, Sky Skiff, Hill Giant]}
  bob: {}
script:
  - {activate: Mobilizer Mech, choices: [{pick: [Hill Giant], optional: true}]}
  - expect: {stack: 1}
  - {resolve: all, choices: [{targets: [Sky Skiff]}]}
expect:
  objects: {Sky Skiff: {is: [Creature]}}
