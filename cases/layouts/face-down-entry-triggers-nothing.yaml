id: face-down-entry-triggers-nothing
title: A card put onto the battlefield face down has no enters ability, then or when turned up
why: Wall of Omens draws no card either time, and Soul Warden sees it enter once.
rules: [708.2a, 708.3, 708.8, 708.7]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Plains, Soul Warden], hand: [Soul Summons], library: [Wall of Omens, Plains]}
  bob: {}
script:
  - cast: Soul Summons
  - resolve: all
  - expect: {objects: {Wall of Omens: {pt: 2/2}}, players: {alice: {life: 21}}}
  - turn_face_up: Wall of Omens
expect:
  stack: 0
  objects: {Wall of Omens: {pt: 0/4}}
  players: {alice: {hand: 0}}
