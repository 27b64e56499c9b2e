id: flipped-card-forgets-its-status
title: A flipped permanent that leaves and returns is unflipped
why: Cloudshift brings back a new object with the card's normal half.
rules: [710.4, 710.1a]
editions: {from: 2026}
players:
  alice: {battlefield: [Plains, Akki Lavarunner], hand: [Cloudshift]}
  bob: {}
script:
  - attack: [Akki Lavarunner]
  - advance: main2
  - expect: {objects: {Akki Lavarunner: {pt: 2/2}}, players: {bob: {life: 19}}}
  - {cast: Cloudshift, targets: [Akki Lavarunner]}
  - resolve: all
expect:
  objects: {Akki Lavarunner: {current_name: Akki Lavarunner, pt: 1/1}}
