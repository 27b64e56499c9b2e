id: airbending-triggers-once-for-what-is-exiled
title: Airbending two permanents triggers once, and airbending none does not
why: >-
  The first spell has no target and exiles nothing. The second exiles both creatures.
rules: [701.65b]
editions: {from: 2026}
cards:
  - {name: Wind Chime, cost: "{2}", type: Artifact, text: "Whenever you airbend, you gain 2 life."}
  - {name: Twin Gusts, cost: "{1}", type: Instant, text: Airbend up to two target creatures.}
players:
  alice: {battlefield: [Wind Chime, 2 Plains], hand: [2 Twin Gusts]}
  bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Twin Gusts, targets: []}
  - resolve: all
  - {cast: Twin Gusts, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
expect:
  players: {alice: {life: 22}, bob: {exile: [Grizzly Bears, Hill Giant]}}
