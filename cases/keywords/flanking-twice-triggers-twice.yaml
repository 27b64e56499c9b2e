id: flanking-twice-triggers-twice
title: Two instances of flanking give a blocker -2/-2
why: Flanking is a triggered ability, and each instance triggers by itself.
rules: [702.25b]
editions: {from: 2000}
players:
  alice: {battlefield: [Benalish Cavalry, {card: Agility, attached_to: Benalish Cavalry}]}
  bob: {battlefield: [Craw Wurm]}
script:
  - attack: [Benalish Cavalry]
  - block: {Craw Wurm: Benalish Cavalry}
  - resolve: all
expect:
  objects: {Craw Wurm: {pt: 4/2}}
