id: caster-must-pass-before-opponent-can-counter
title: A spell cannot be countered until its caster has passed priority
why: The caster still holds priority, and even an instant needs it.
rules: [117.1, 117.1a]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - cast: Grizzly Bears
  - cast: Counterspell
    targets: [Grizzly Bears]
    without_priority: true
    illegal: true
  - pass: alice
  - cast: Counterspell
    targets: [Grizzly Bears]
    without_priority: true
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Counterspell: {zone: graveyard}}
