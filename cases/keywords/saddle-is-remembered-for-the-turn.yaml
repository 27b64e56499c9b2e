id: saddle-is-remembered-for-the-turn
title: Only a creature that was tapped for saddle has saddled the Mount this turn
why: The Beaver's counter can go on the Giant, and not on the Bears.
rules: [702.171c]
editions: {from: 2026}
players:
  alice: {battlefield: [Giant Beaver, Hill Giant, Grizzly Bears]}
  bob: {}
script:
  - {activate: Giant Beaver, choices: [{pick: [Hill Giant]}]}
  - resolve: all
  - {attack: [Giant Beaver], choices: [{targets: [Hill Giant], refuse: [[Grizzly Bears]], optional: true}]}
  - resolve: all
expect:
  objects: {Hill Giant: {counters: {+1/+1: 1}}}
