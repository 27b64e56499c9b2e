id: any-battle-without-defense-waits-for-its-trigger
title: A battle that is no Siege stays at no defense while its own trigger is pending
why: Every battle waited for the abilities of which it was the source. No real battle lacks the type, so this one is made up.
rules: [704.5v, "310.7"]
editions: {from: 2026, until: 2026}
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
  - expect: {stack: 1, objects: {Border Watch: {zone: battlefield, counters: {}}}, players: {alice: {life: 23}}}
  - resolve: top
expect:
  objects: {Border Watch: {zone: graveyard}}
