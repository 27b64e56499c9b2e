id: vigilance-does-not-let-a-tapped-creature-attack
title: A tapped Serra Angel cannot attack
why: An attacker has to be untapped to begin with, whether or not attacking will tap it.
rules: [702.20b, 508.1a]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Serra Angel, tapped: true}, Grizzly Bears]}
  bob: {}
script:
  - attack: [Grizzly Bears]
    refuse: [[Grizzly Bears, Serra Angel]]
expect:
  objects: {Grizzly Bears: {attacking: true}, Serra Angel: {attacking: false}}
