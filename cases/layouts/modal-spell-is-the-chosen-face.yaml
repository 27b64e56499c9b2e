id: modal-spell-is-the-chosen-face
title: A modal double-faced card is cast as the chosen face, for that face's cost
why: Two Plains pay for the Equipment on the back, and not for the God.
rules: [712.11b, 712.11c, 712.8f]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Plains], hand: [{card: "Halvar, God of Battle", as: card}]}
  bob: {}
script:
  - {cast: card, illegal: true}
  - {cast: card, half: Sword of the Realms}
  - resolve: all
expect:
  objects: {card: {zone: battlefield, types: [Artifact]}}
