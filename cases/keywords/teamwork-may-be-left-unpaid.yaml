id: teamwork-may-be-left-unpaid
title: A spell cast without its teamwork cost taps nothing and gets no bonus
why: The cost is optional, and only the declared intention to pay it makes the spell one cast using teamwork.
rules: [702.194a, 702.194b]
editions: {from: 2026-11}
players:
  alice: {battlefield: [3 Plains, Hill Giant], hand: [Heroic Teamwork]}
  bob: {}
script:
  - {cast: Heroic Teamwork, targets: [Hill Giant]}
  - resolve: all
expect:
  objects: {Hill Giant: {tapped: false, pt: 5/4}, Heroic Teamwork: {zone: graveyard}}
  players: {alice: {hand: 0}}
