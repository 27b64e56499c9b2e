id: modal-land-enters-with-the-chosen-face
title: A modal double-faced card is played as the land that is chosen
why: The back of the creature card is a land that enters tapped.
rules: [712.3, 712.12, 712.8f]
editions: {from: 2026}
players:
  alice: {hand: [Glasspool Mimic]}
  bob: {}
script:
  - play: Glasspool Shore
expect:
  objects: {Glasspool Mimic: {zone: battlefield, types: [Land], colors: [], tapped: true}}
