id: copy-of-a-flipped-permanent-is-unflipped
title: A copy of a flipped permanent enters unflipped
why: Status is not copied, so Clone is Akki Lavarunner.
rules: [707.2, 710.2]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island, Akki Lavarunner], hand: [Clone]}
  bob: {}
script:
  - attack: [Akki Lavarunner]
  - advance: main2
  - cast: Clone
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Clone: {current_name: Akki Lavarunner, pt: 1/1}}
  players: {bob: {life: 19}}
