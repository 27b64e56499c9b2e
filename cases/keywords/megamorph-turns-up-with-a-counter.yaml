id: megamorph-turns-up-with-a-counter
title: A creature turned up for its megamorph cost gets a +1/+1 counter
why: The 3/4 Bowmasters are a 4/5 at once.
rules: [702.37b]
editions: {from: 2026}
players:
  alice: {battlefield: [9 Forest], hand: [Aerie Bowmasters]}
  bob: {}
script:
  - {cast: Aerie Bowmasters, costs: [megamorph]}
  - resolve: all
  - turn_face_up: Aerie Bowmasters
expect:
  stack: []
  objects: {Aerie Bowmasters: {counters: {+1/+1: 1}, pt: 4/5}}
