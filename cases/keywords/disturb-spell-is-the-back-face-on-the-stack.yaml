id: disturb-spell-is-the-back-face-on-the-stack
title: A countered spell that was cast with disturb has its back face's abilities
why: The back face has itself exiled in place of going to a graveyard.
rules: [702.146a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island], graveyard: [{card: Baithook Angler // Hook-Haunt Drifter, as: angler}]}
  bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {cast: angler, costs: [disturb]}
  - {cast: Counterspell, targets: [angler]}
  - resolve: all
expect:
  objects: {angler: {zone: exile}}
