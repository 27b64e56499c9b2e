id: counter-cost-needs-the-counter
title: Triskelion with one counter can activate its ability once and not twice
why: >-
  The counter is removed as the cost is paid, and a cost that cannot be paid makes the activation illegal.
rules: [602.2b, 118.3]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Triskelion, counters: {+1/+1: 1}}]}
  bob: {}
script:
  - {activate: Triskelion, targets: [bob]}
  - {activate: Triskelion, targets: [bob], illegal: true}
  - resolve: all
expect:
  objects: {Triskelion: {counters: {}, pt: 1/1}}
  players: {bob: {life: 19}}
