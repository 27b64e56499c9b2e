id: colorless-is-not-a-color-to-choose
title: A chosen color is one of the five
why: >-
  Birds of Paradise cannot make colorless mana.
rules: [105.1, 105.4]
editions: {from: 2026}
players:
  alice:
    battlefield: [Birds of Paradise]
  bob: {}
script:
  - activate: Birds of Paradise
    choices: [{color: black, refuse: [colorless]}]
expect:
  players: {alice: {mana: B}}
