id: omen-is-shuffled-into-the-library
title: A resolved Omen is shuffled into its owner's library
why: >-
  Skimming Strike is an instant for two mana. It draws one card of three, and then joins the other two.
rules: [720.3, 720.3a, 720.3d]
editions: {from: 2026}
start: {step: upkeep}
players:
  alice: {battlefield: [2 Island], hand: [Dirgur Island Dragon], library: [3 Plains]}
  bob: {battlefield: [Hill Giant]}
script:
  - {cast: Skimming Strike, targets: [Hill Giant]}
  - resolve: all
expect:
  objects: {Dirgur Island Dragon: {zone: library}, Hill Giant: {tapped: true}}
  players: {alice: {hand: 1, library: 3}}
