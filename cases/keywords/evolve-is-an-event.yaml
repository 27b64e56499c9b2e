id: evolve-is-an-event
title: A creature evolves when its evolve ability gives it a counter
why: The Krasis gets its counter for the Giant, and that triggers its second ability, which helps the Bears.
rules: [702.100b]
editions: {from: 2026}
players:
  alice:
    battlefield: [Renegade Krasis, {card: Grizzly Bears, counters: {+1/+1: 1}}, 4 Mountain]
    hand: [Hill Giant]
  bob: {}
script:
  - cast: Hill Giant
  - resolve: all
expect:
  objects: {Renegade Krasis: {counters: {+1/+1: 1}}, Grizzly Bears: {counters: {+1/+1: 2}}}
