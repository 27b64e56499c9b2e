id: cloaking-two-is-two-events
title: Several cards are cloaked one at a time
why: >-
  The two creatures do not enter together, so an ability that triggers on one or more entering triggers twice.
rules: [701.58e]
editions: {from: 2026}
cards:
  - {name: Door Bell, cost: "{2}", type: Artifact, text: "Whenever one or more creatures you control enter, you gain 1 life."}
players:
  alice: {battlefield: [Door Bell, 4 Forest], hand: [Hide in Plain Sight], library: [Shock, Island]}
  bob: {}
script:
  - cast: Hide in Plain Sight
  - resolve: all
    choices: [{pick: [Shock, Island], optional: true}]
expect:
  players: {alice: {life: 22}}
