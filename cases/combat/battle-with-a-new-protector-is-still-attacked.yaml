id: battle-with-a-new-protector-is-still-attacked
title: An attacked battle that gets a new protector still takes the damage
why: Made a Siege, it needs an opponent of Bob's as its protector. That was not among the things that remove a permanent from combat.
rules: ["506.4", 704.5x]
editions: {from: 2026, until: 2026}
cards:
  - {name: Border Post, cost: "{1}", type: Battle, defense: 3}
  - name: Lay Siege
    cost: "{G}"
    type: Instant
    abilities:
      - kind: spell
        targets: [{fits: {kind: filter, all: [Battle]}}]
        effects: [{kind: apply, what: {kind: target}, changes: [{kind: add_types, types: [Siege]}]}]
players:
  alice: {battlefield: [Grizzly Bears, Forest], hand: [Lay Siege]}
  bob: {battlefield: [{card: Border Post, counters: {defense: 3}, protector: bob}]}
  carol: {}
script:
  - attack: {Grizzly Bears: Border Post}
  - {cast: Lay Siege, targets: [Border Post]}
  - {resolve: all, choices: [{pick: [carol]}]}
  - advance: end_combat
expect:
  objects: {Border Post: {protector: carol, counters: {defense: 1}}}
