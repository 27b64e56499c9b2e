id: ring-bearer-is-not-copied
title: A copy of the Ring-bearer is no Ring-bearer
why: Clone is not legendary, so both stay.
rules: [701.54b]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Island, Grizzly Bears], hand: [Birthday Escape, Clone]}
  bob: {}
script:
  - cast: Birthday Escape
  - resolve: all
  - cast: Clone
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Clone: {pt: 2/2, supertypes: []}, Grizzly Bears: {supertypes: [Legendary]}}
