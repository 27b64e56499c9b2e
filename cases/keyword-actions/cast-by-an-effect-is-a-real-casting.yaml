id: cast-by-an-effect-is-a-real-casting
title: A card that an effect lets its player cast is cast as a spell
why: >-
  The Elf's cascade has Alice cast the Shock. That is casting a spell like any other, so Guttersnipe triggers.
rules: [701.5b]
editions: {from: 2026}
players:
  alice: {battlefield: [Guttersnipe, 2 Mountain, 2 Forest], hand: [Bloodbraid Elf], library: [Shock, Island]}
  bob: {}
script:
  - cast: Bloodbraid Elf
  - resolve: all
    choices: [{may: true}, {targets: [bob]}]
expect:
  players: {bob: {life: 16}}
