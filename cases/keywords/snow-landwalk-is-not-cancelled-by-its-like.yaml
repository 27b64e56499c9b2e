id: snow-landwalk-is-not-cancelled-by-its-like
title: Snow forestwalk evades a player with a snow Forest, even one who has it too
why: Bob's Dryad can block the Bears, but not the other Dryad.
rules: [702.14c, 702.14d]
examples: [702.14d/1]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Rime Dryad, as: attacker}, Grizzly Bears]}
  bob: {battlefield: [{card: Rime Dryad, as: blocker}, Snow-Covered Forest]}
script:
  - attack: [attacker, Grizzly Bears]
  - {block: {blocker: Grizzly Bears}, refuse: [{blocker: attacker}]}
