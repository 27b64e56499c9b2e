id: battle-that-is-no-siege-does-not-wait-for-its-trigger
title: A battle that is no Siege goes at no defense although its own trigger is pending
why: Only a Siege waits for the abilities of which it is the source. No real battle lacks the type, so this one is made up.
rules: [704.5w, "310.8"]
editions: {from: 2026-11}
cards:
  - {name: Border Watch, cost: "{1}", type: Battle, defense: 3, text: "Whenever you gain life, draw a card."}
players:
  alice:
    battlefield: [{card: Border Watch, counters: {defense: 3}, protector: alice}, Mountain, Plains]
    hand: [Lightning Helix]
  bob: {}
script:
  - {cast: Lightning Helix, targets: [Border Watch]}
  - resolve: top
expect:
  stack: 1
  objects: {Border Watch: {zone: graveyard}}
  players: {alice: {life: 23}}
