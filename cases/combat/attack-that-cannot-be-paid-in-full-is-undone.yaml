id: attack-that-cannot-be-paid-in-full-is-undone
title: With three lands under Propaganda, two creatures cannot attack but one can
why: >-
  Part of the cost is not enough. The failed declaration is taken back whole, so its creatures and lands are
  untapped for the next try.
rules: [508.1, 508.1j]
claims: [combat.propaganda]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant, 3 Forest]}
  bob: {battlefield: [Propaganda]}
script:
  - attack: [Hill Giant]
    refuse: [[Grizzly Bears, Hill Giant]]
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {tapped: false}}
  players: {bob: {life: 17}}
