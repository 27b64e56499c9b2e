id: manifesting-two-is-two-events
title: Several cards are manifested one at a time
why: >-
  The two creatures do not enter together, so an ability that triggers on one or more entering triggers twice.
rules: [701.40e]
editions: {from: 2026}
cards:
  - {name: Door Bell, cost: "{2}", type: Artifact, text: "Whenever one or more creatures you control enter, you gain 1 life."}
players:
  alice: {battlefield: [Door Bell, 5 Tropical Island], hand: [Ethereal Ambush]}
  bob: {}
script:
  - cast: Ethereal Ambush
  - resolve: all
expect:
  players: {alice: {life: 22}}
