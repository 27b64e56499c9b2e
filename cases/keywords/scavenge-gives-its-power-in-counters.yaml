id: scavenge-gives-its-power-in-counters
title: Scavenge exiles the card, as a sorcery, for counters equal to its power
why: It cannot be done in the upkeep. The Beetle is exiled as a cost, and its power of 2 gives two counters.
rules: [702.97a]
editions: {from: 2026}
start: {step: upkeep}
players:
  alice: {battlefield: [6 Forest, Hill Giant], graveyard: [Drudge Beetle]}
  bob: {}
script:
  - {activate: Drudge Beetle, targets: [Hill Giant], illegal: true}
  - advance: main1
  - {activate: Drudge Beetle, targets: [Hill Giant]}
  - expect: {objects: {Drudge Beetle: {zone: exile}}}
  - resolve: all
expect:
  objects: {Hill Giant: {counters: {+1/+1: 2}}}
