id: back-face-is-older-than-a-later-effect
title: Humble takes away the trample that a transformed Ulvenwald Oddity already grants
why: >-
  Both effects are in layer 6, and the spell that resolves after the transformation has the later timestamp.
rules: [613.7, 613.1f]
editions: {from: 2019}
players:
  alice:
    battlefield: [{card: Ulvenwald Oddity // Ulvenwald Behemoth, as: oddity}, Grizzly Bears, 7 Forest]
  bob: {battlefield: [2 Plains], hand: [Humble]}
script:
  - activate: oddity
  - resolve: top
  - expect: {objects: {Grizzly Bears: {has: [trample]}}}
  - {cast: Humble, targets: [Grizzly Bears]}
  - resolve: top
expect:
  objects: {Grizzly Bears: {lacks: [trample]}}
