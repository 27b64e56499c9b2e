id: support-on-a-permanent-is-for-others
title: Support on a creature puts a counter on each of some other creatures
why: >-
  The Captain cannot target itself. Two targets will do, and one may be Bob's.
rules: [701.41a]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, 4 Plains], hand: [Relief Captain]}
  bob: {battlefield: [Hill Giant]}
script:
  - cast: Relief Captain
  - resolve: all
    choices: [{targets: [Grizzly Bears, Hill Giant], refuse: [[Relief Captain]]}]
expect:
  objects: {Grizzly Bears: {pt: 3/3}, Hill Giant: {pt: 4/4}, Relief Captain: {pt: 3/2}}
