id: choice-with-nobody-in-range-goes-left
title: With no opponent in range, the nearest one to the left makes an opponent's choice
why: >-
  Both neighbours have left this turn and the range has not closed up yet, so the next player after the
  caster chooses.
rules: [801.5c]
examples: [801.5c/1]
editions: {from: 2026}
range_of_influence: 1
cards:
  - name: Open Offer
    cost: '{U}'
    type: Sorcery
    abilities:
      - kind: spell
        effects:
          - kind: pick
            who: {kind: choose, of: {kind: filter, all: [opponent]}}
            options: [[{kind: draw, amount: 2}], [{kind: gain_life, amount: 5}]]
players:
  alice:
    battlefield: [Island]
    hand: [Open Offer]
  bob: {}
  carol: {}
  dave: {}
  erin: {}
script:
  - concede: bob
  - concede: erin
  - cast: Open Offer
  - resolve: top
    choices: [{modes: [2], by: carol}]
expect:
  players: {alice: {life: 25}, bob: {lost: true}, erin: {lost: true}}
