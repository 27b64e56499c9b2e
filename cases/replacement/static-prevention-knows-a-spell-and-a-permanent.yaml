id: static-prevention-knows-a-spell-and-a-permanent
title: Sphere of Law lessens damage from a red spell and a red creature, and not a green one
why: >-
  It applies to any source of that color, on the battlefield or not.
rules: [609.7c]
editions: {from: 2026}
players:
  alice:
    battlefield: [Hill Giant, Grizzly Bears, Mountain]
    hand: [Lightning Bolt]
  bob:
    battlefield: [Sphere of Law]
script:
  - cast: Lightning Bolt
    targets: [bob]
  - resolve: all
  - expect: {players: {bob: {life: 19}}}
  - attack: [Hill Giant, Grizzly Bears]
  - advance: end_combat
expect:
  players: {bob: {life: 16}}
