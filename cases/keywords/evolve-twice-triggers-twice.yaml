id: evolve-twice-triggers-twice
title: Two instances of evolve each give a counter
why: The Giant is still the bigger after the first counter. The Prime is too big to evolve itself.
rules: [702.100d]
editions: {from: 2026}
players:
  alice:
    battlefield: [Cloudfin Raptor, {card: Tyranid Prime, counters: {+1/+1: 3}}, 4 Mountain]
    hand: [Hill Giant]
  bob: {}
script:
  - cast: Hill Giant
  - resolve: all
expect:
  objects: {Cloudfin Raptor: {counters: {+1/+1: 2}}}
