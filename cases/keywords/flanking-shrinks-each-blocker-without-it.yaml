id: flanking-shrinks-each-blocker-without-it
title: Flanking gives -1/-1 to a blocker that lacks flanking, and to no other
why: The ability triggers once for each such blocker, and passes over one that has flanking itself.
rules: [702.25a]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Benalish Cavalry, as: attacker}]}
  bob: {battlefield: [Hill Giant, {card: Benalish Cavalry, as: blocker}]}
script:
  - attack: [attacker]
  - block: {Hill Giant: attacker, blocker: attacker}
  - expect: {stack: [{ability: attacker}]}
  - resolve: all
expect:
  objects: {Hill Giant: {pt: 2/2}, blocker: {pt: 2/2}, attacker: {pt: 2/2}}
