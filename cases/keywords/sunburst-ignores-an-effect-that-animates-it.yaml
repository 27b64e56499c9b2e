id: sunburst-ignores-an-effect-that-animates-it
title: An artifact that an effect animates gets charge counters from sunburst
why: March of the Machines makes the Prism a creature, but sunburst goes by what it would be without that.
rules: [702.44a]
editions: {from: 2026}
players:
  alice: {battlefield: [Forest, Island, March of the Machines], hand: [Pentad Prism]}
  bob: {}
script:
  - cast: Pentad Prism
  - resolve: all
expect:
  objects: {Pentad Prism: {counters: {charge: 2}, pt: 2/2}}
