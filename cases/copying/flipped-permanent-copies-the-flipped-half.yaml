id: flipped-permanent-copies-the-flipped-half
title: A flipped permanent that copies a flip card has that card's flipped half
why: Status is not copied, so Tok-Tok becomes Kenzo and not Bushi Tenderfoot.
rules: [707.3]
examples: [707.3/2]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island, Forest, Akki Lavarunner, Bushi Tenderfoot], hand: [Cytoshape]}
  bob: {}
script:
  - attack: [Akki Lavarunner]
  - advance: main2
  - {cast: Cytoshape, targets: [Akki Lavarunner]}
  - {resolve: all, choices: [{pick: [Bushi Tenderfoot], optional: true}]}
expect:
  objects: {Akki Lavarunner: {current_name: Kenzo the Hardhearted, pt: 3/4}}
  players: {bob: {life: 19}}
