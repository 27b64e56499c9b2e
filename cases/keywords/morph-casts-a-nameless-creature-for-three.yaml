id: morph-casts-a-nameless-creature-for-three
title: Only a card with morph can be cast face down, as a plain 2/2
why: >-
  Three Forests pay for the white Lancer, which has no colour and no first strike. The Giant has no morph.
rules: [702.37a, 702.37c, 702.37d]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Forest], hand: [Daru Lancer, Hill Giant]}
  bob: {}
script:
  - {cast: Hill Giant, costs: [morph], illegal: true}
  - {cast: Daru Lancer, costs: [morph]}
  - resolve: all
expect:
  objects: {Daru Lancer: {face_up: false, pt: 2/2, colors: [], lacks: [first strike]}}
