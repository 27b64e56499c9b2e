id: option-may-concern-what-is-out-of-range
title: An opponent may choose an option that affects a player beyond their own range
why: >-
  They choose between options and not between players, so only the caster's range limits what it does.
rules: [801.5b]
examples: [801.5b/1]
editions: {from: 2026}
range_of_influence: 1
cards:
  - name: Hard Bargain
    cost: '{B}'
    type: Sorcery
    abilities:
      - kind: spell
        targets: [{fits: {kind: filter, all: [opponent]}}]
        effects:
          - kind: pick
            who: {kind: target}
            options: [[{kind: draw, amount: 2}], [{kind: lose_life, amount: 2, who: opponents}]]
players:
  alice:
    battlefield: [Swamp]
    hand: [Hard Bargain]
  bob: {}
  carol: {}
  dave: {}
script:
  - cast: Hard Bargain
    targets: [bob]
  - resolve: top
    choices: [{modes: [2], by: bob}]
expect:
  players: {bob: {life: 18}, carol: {life: 20}, dave: {life: 18}}
