id: haunt-on-a-spell-needs-it-to-resolve
title: A spell with haunt is exiled if it resolves, but not if it is countered
why: The countered Benediction stays in the graveyard. The one that resolves haunts the Bears.
rules: [702.55a]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Plains]
    hand: [{card: Benediction of Moons, as: first}, {card: Benediction of Moons, as: second}]
  bob: {battlefield: [Grizzly Bears, 2 Island], hand: [Counterspell]}
script:
  - cast: first
  - {cast: Counterspell, targets: [first]}
  - resolve: all
  - cast: second
  - {resolve: all, choices: [{targets: [Grizzly Bears], optional: true}]}
expect:
  objects: {first: {zone: graveyard}, second: {zone: exile}}
  players: {alice: {life: 22}}
