id: saddle-taps-others-as-a-sorcery
title: Saddle taps another creature, as a sorcery, and the Mount is saddled for that turn only
why: The Jaguar gets its bonus for the first attack and deals 6, and deals 4 two turns later.
rules: [702.171a, 702.171b]
editions: {from: 2026}
start: {step: upkeep}
players:
  alice: {battlefield: [Alacrian Jaguar, Memnite]}
  bob: {}
script:
  - {activate: Alacrian Jaguar, illegal: true}
  - advance: main1
  - {activate: Alacrian Jaguar, choices: [{pick: [Memnite], optional: true}]}
  - resolve: all
  - attack: [Alacrian Jaguar]
  - advance: main2
  - expect: {objects: {Memnite: {tapped: true}}, players: {bob: {life: 14}}}
  - {advance: main1, turn: 2}
  - attack: [Alacrian Jaguar]
  - advance: main2
expect:
  players: {bob: {life: 10}}
