id: incubate-makes-a-token-that-transforms
title: An Incubator enters with counters, and transforms into a creature of that size
why: >-
  It is only an artifact at first. Its back face is a 0/0 that keeps the three counters.
rules: [701.53a, 701.53b]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Island], hand: [Eyes of Gitaxias]}
  bob: {}
script:
  - cast: Eyes of Gitaxias
  - resolve: all
  - label: {egg: {name: Incubator}}
  - expect: {objects: {egg: {types: [Artifact], counters: {+1/+1: 3}}}}
  - activate: egg
  - resolve: all
expect:
  objects: {egg: {types: [Artifact, Creature], subtypes: [Phyrexian], pt: 3/3, colors: []}}
