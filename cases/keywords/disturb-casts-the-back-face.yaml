id: disturb-casts-the-back-face
title: Disturb casts the card from the graveyard with its back face up
why: The front cannot be cast from there. What enters is the 1/2 flyer.
rules: [702.146a, 702.146b]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island], graveyard: [{card: Baithook Angler // Hook-Haunt Drifter, as: angler}]}
  bob: {}
script:
  - {cast: angler, illegal: true}
  - {cast: angler, costs: [disturb]}
  - resolve: all
expect:
  objects: {angler: {zone: battlefield, current_name: Hook-Haunt Drifter, pt: 1/2, has: [flying]}}
