id: doubling-life-is-gaining-it
title: Doubling a life total is a gain of life
why: >-
  Alice gains 7 life to get from 7 to 14, so the Pridemate triggers.
rules: [701.10d]
editions: {from: 2026}
players:
  alice: {life: 7, battlefield: [Ajani's Pridemate, 6 Plains], hand: [Beacon of Immortality]}
  bob: {}
script:
  - {cast: Beacon of Immortality, targets: [alice]}
  - resolve: all
expect:
  objects: {Ajani's Pridemate: {counters: {+1/+1: 1}}}
  players: {alice: {life: 14}}
