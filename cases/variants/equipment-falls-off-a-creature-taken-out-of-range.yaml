id: equipment-falls-off-a-creature-taken-out-of-range
title: Equipment comes off when its creature is taken out of its controller's range
why: Under Carol the Bears are two seats from Alice. The Equipment stays on the battlefield, unattached.
rules: [801.9]
editions: {from: 2014}
range_of_influence: 1
start: {active: carol}
players:
  alice: {battlefield: [{card: Bonesplitter, attached_to: Grizzly Bears}]}
  bob: {battlefield: [Grizzly Bears]}
  carol: {battlefield: [3 Mountain], hand: [Act of Treason]}
  dave: {}
script:
  - expect: {objects: {Grizzly Bears: {pt: 4/2}}}
  - {cast: Act of Treason, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Bonesplitter: {attached_to: null}, Grizzly Bears: {controller: carol, pt: 2/2}}
