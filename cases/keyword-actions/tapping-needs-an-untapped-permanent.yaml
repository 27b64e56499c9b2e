id: tapping-needs-an-untapped-permanent
title: Only an untapped permanent becomes tapped
why: >-
  The first Manipulator taps the City, which deals its damage. The second finds it tapped, so nothing
  triggers.
rules: [701.26a]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Icy Manipulator, as: first}, {card: Icy Manipulator, as: second}, 2 Plains]}
  bob: {battlefield: [City of Brass]}
script:
  - {activate: first, targets: [City of Brass]}
  - resolve: all
  - {activate: second, targets: [City of Brass]}
  - resolve: all
expect:
  objects: {City of Brass: {tapped: true}}
  players: {bob: {life: 19}}
