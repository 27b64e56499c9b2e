id: attacking-taps-unless-an-ability-says-otherwise
title: Attacking taps Grizzly Bears but not Serra Angel
why: >-
  Attackers are tapped as they are declared, unless they have vigilance. A creature that stays home is left
  alone.
rules: [508.1f, 508.1k, 702.20b]
claims: [combat.attacking-taps]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Serra Angel, Hill Giant]}
  bob: {}
script:
  - attack: [Grizzly Bears, Serra Angel]
expect:
  objects:
    Grizzly Bears: {attacking: true, tapped: true}
    Serra Angel: {attacking: true, tapped: false}
    Hill Giant: {attacking: false, tapped: false}
