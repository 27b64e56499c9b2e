id: enlist-is-an-event
title: Tapping a creature for enlist is enlisting it
why: The Guardian's second ability triggers, and Alice scries the Forest to the bottom.
rules: [702.154c]
editions: {from: 2026}
players:
  alice: {battlefield: [Guardian of New Benalia, Grizzly Bears], library: [Forest, Island, Plains]}
  bob: {}
script:
  - attack: [Guardian of New Benalia]
    choices: [{may: true, optional: true}, {pick: [Grizzly Bears], optional: true}]
  - {resolve: all, choices: [{pick: [Forest]}]}
expect:
  players: {alice: {library_top: [Island]}}
