id: at-most-one-creature-blocks-the-rhino
title: Charging Rhino can be blocked by one creature but not by two
why: A restriction on the number of blockers is checked on the whole declaration.
rules: [509.1b]
editions: {from: 2014}
players:
  alice: {battlefield: [Charging Rhino]}
  bob: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - attack: [Charging Rhino]
  - block: {Hill Giant: Charging Rhino}
    refuse: [{Hill Giant: Charging Rhino, Grizzly Bears: Charging Rhino}]
expect:
  objects: {Hill Giant: {blocking: true}}
