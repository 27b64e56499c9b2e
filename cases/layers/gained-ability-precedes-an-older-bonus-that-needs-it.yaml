id: gained-ability-precedes-an-older-bonus-that-needs-it
title: A creature that gains flying gets the bonus of an older Favorable Winds
why: Abilities are settled before power and toughness, and the static bonus follows whatever has flying now.
rules: [613.1f, 613.1g, 611.3a]
editions: {from: 2000}
players:
  alice:
    battlefield: [Favorable Winds, Grizzly Bears, Hill Giant, Island]
    hand: [Jump]
  bob: {}
script:
  - cast: Jump
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 3/3, has: [flying]}, Hill Giant: {pt: 3/3}}
