id: amass-grows-one-army
title: Amassing creates an Army only once, and adds the new type to it
why: >-
  The Orcs join the Zombie Army that Alice has.
rules: [701.47a]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Underground Sea], hand: [Relentless Advance, Mordor Muster]}
  bob: {}
script:
  - cast: Relentless Advance
  - resolve: all
  - cast: Mordor Muster
  - resolve: all
expect:
  count:
    - {zone: battlefield, token: true, is: 1}
    - {zone: battlefield, token: true, pt: 4/4, with: {colors: [black], subtypes: [Zombie, Orc, Army]}, is: 1}
  players: {alice: {life: 19}}
