id: mentor-twice-triggers-twice
title: Two instances of mentor each give a counter
why: The Instructor has power 5 with the Aura. Both abilities target Memnite, which stays the weaker.
rules: [702.134b]
editions: {from: 2026}
players:
  alice: {battlefield: [Blade Instructor, Memnite, 4 Plains], hand: [Nyxborn Unicorn]}
  bob: {}
script:
  - {cast: Nyxborn Unicorn, costs: [bestow], targets: [Blade Instructor]}
  - resolve: all
  - attack: [Blade Instructor, Memnite]
  - resolve: all
expect:
  objects: {Memnite: {counters: {+1/+1: 2}}}
