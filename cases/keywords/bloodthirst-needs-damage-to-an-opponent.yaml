id: bloodthirst-needs-damage-to-an-opponent
title: Bloodthirst gives counters only after an opponent was dealt damage
why: The first Minotaurs enter after damage to Alice alone, and the second after damage to Bob.
rules: [702.54a]
editions: {from: 2026}
players:
  alice:
    battlefield: [10 Mountain]
    hand: [2 Shock, {card: Gorehorn Minotaurs, as: first}, {card: Gorehorn Minotaurs, as: second}]
  bob: {}
script:
  - {cast: Shock, targets: [alice]}
  - resolve: all
  - cast: first
  - resolve: all
  - {cast: Shock, targets: [bob]}
  - resolve: all
  - cast: second
  - resolve: all
expect:
  objects: {first: {pt: 3/3}, second: {counters: {+1/+1: 2}}}
  players: {alice: {life: 18}, bob: {life: 18}}
