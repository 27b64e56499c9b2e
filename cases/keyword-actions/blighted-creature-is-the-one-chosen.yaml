id: blighted-creature-is-the-one-chosen
title: The blighted creature is the one that got the counters, and blighting triggers
why: >-
  Alice picks the Giant, so it gains flying. She has blighted, and gains the life.
rules: [701.68c, 701.68d]
editions: {from: 2026}
cards:
  - name: Withering Wing
    cost: "{2}"
    type: Artifact
    text: "{1}: Blight 1. The blighted creature gains flying until end of turn.\nWhenever you blight, you gain 2 life."
players:
  alice: {battlefield: [Withering Wing, Grizzly Bears, Hill Giant, Swamp]}
  bob: {}
script:
  - activate: Withering Wing
  - resolve: all
    choices: [{pick: [Hill Giant]}]
expect:
  objects: {Hill Giant: {pt: 2/2, has: [flying]}, Grizzly Bears: {lacks: [flying]}}
  players: {alice: {life: 22}}
