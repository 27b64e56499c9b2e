id: effect-finds-the-card-that-it-moved
title: Cloudshift finds the card that it exiled and brings it back as a new arrival
why: >-
  An effect can keep track of what it put into a public zone. The creature then enters afresh, which Soul
  Warden sees.
rules: [400.7j]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, Soul Warden, Plains]
    hand: [Cloudshift]
  bob: {}
script:
  - cast: Cloudshift
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield}}
  players: {alice: {life: 21}}
