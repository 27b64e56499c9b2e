id: station-symbols-apply-each-by-itself
title: A lower station symbol gives its ability without making a creature
why: Two counters reach the first symbol only.
rules: [721.2a, 702.184b]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Lumen-Class Frigate, counters: {charge: 2}}, Grizzly Bears]}
  bob: {battlefield: [{card: Lumen-Class Frigate, as: short, counters: {charge: 1}}, Hill Giant]}
expect:
  objects: {Grizzly Bears: {pt: 3/3}, Hill Giant: {pt: 3/3}}
  count: [{zone: battlefield, has: [flying], is: 0}]
