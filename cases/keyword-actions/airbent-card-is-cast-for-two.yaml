id: airbent-card-is-cast-for-two
title: An airbent card can be cast from exile by its owner for two mana
why: >-
  Bob casts his Wurm again in his own turn, with two lands of the wrong colour.
rules: [701.65a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Plains], hand: [Airbending Lesson]}
  bob: {battlefield: [Craw Wurm, 2 Island]}
script:
  - {cast: Airbending Lesson, targets: [Craw Wurm]}
  - resolve: all
  - expect: {objects: {Craw Wurm: {zone: exile}}}
  - {advance: main1, turn: 1}
  - cast: Craw Wurm
  - resolve: all
expect:
  objects: {Craw Wurm: {zone: battlefield}, Island: {tapped: true}}
