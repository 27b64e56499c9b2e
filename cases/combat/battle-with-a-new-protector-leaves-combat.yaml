id: battle-with-a-new-protector-leaves-combat
title: An attacked battle that gets a new protector is removed from combat
why: Made a Siege, it needs an opponent of Bob's as its protector. The creature then attacks nothing, and deals no damage.
rules: ["506.4", 506.4c, 704.5y]
editions: {from: 2026-11}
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
  objects: {Border Post: {protector: carol, counters: {defense: 3}}}
