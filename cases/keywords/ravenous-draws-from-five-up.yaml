id: ravenous-draws-from-five-up
title: Ravenous gives X counters, and a card if X is at least 5
why: Of two Swarms cast with X as 4 and as 5, only the second draws.
rules: [702.156a]
editions: {from: 2026}
players:
  alice:
    battlefield: [11 Forest]
    hand: [{card: Termagant Swarm, as: small}, {card: Termagant Swarm, as: big}]
  bob: {}
script:
  - {cast: small, x: 4}
  - resolve: all
  - expect: {players: {alice: {hand: 1}}}
  - {cast: big, x: 5}
  - resolve: all
expect:
  objects: {small: {counters: {+1/+1: 4}}, big: {counters: {+1/+1: 5}}}
  players: {alice: {hand: 1}}
