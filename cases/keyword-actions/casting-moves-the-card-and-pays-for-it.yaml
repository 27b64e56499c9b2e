id: casting-moves-the-card-and-pays-for-it
title: Casting a card puts it on the stack and pays its cost
why: >-
  The card leaves the hand for the stack at once, and does nothing until it resolves.
rules: [701.5a, 701.5b]
editions: {from: 2026}
players:
  alice: {battlefield: [Swamp, Plains], hand: [Night's Whisper]}
  bob: {}
script:
  - cast: Night's Whisper
  - expect:
      objects: {Night's Whisper: {zone: stack}, Swamp: {tapped: true}}
      players: {alice: {hand: 0}}
  - resolve: all
expect:
  players: {alice: {hand: 2, life: 18}}
