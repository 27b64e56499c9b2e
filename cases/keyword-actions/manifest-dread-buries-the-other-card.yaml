id: manifest-dread-buries-the-other-card
title: Manifesting dread manifests one of two cards and puts the other into the graveyard
why: >-
  Alice picks the second card. The third is not seen.
rules: [701.62a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Forest], hand: [Manifest Dread], library: [Shock, Hill Giant, Island]}
  bob: {}
script:
  - cast: Manifest Dread
  - resolve: all
    choices: [{pick: [Hill Giant], refuse: [[Island]]}]
expect:
  objects: {Hill Giant: {zone: battlefield, face_up: false, pt: 2/2}, Shock: {zone: graveyard}}
