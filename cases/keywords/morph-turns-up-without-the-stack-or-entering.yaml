id: morph-turns-up-without-the-stack-or-entering
title: Turning a morph up uses no stack and is not entering
why: Soul Warden gains 1 life when it enters face down, and nothing when it is turned up at once.
rules: [702.37e]
editions: {from: 2026}
players:
  alice: {battlefield: [Soul Warden, 7 Plains], hand: [Daru Lancer]}
  bob: {}
script:
  - {cast: Daru Lancer, costs: [morph]}
  - resolve: all
  - turn_face_up: Daru Lancer
expect:
  stack: []
  objects: {Daru Lancer: {face_up: true, pt: 3/4}}
  players: {alice: {life: 21}}
