id: one-legend-of-each-name-is-kept
title: A player with two pairs of legends keeps one from each pair
why: Each name is its own group, with its own survivor.
rules: [704.5j]
tags: [position-only]
editions: {from: 2014}
start: {choices: [{keep: dog}, {keep: human}]}
players:
  alice:
    battlefield:
      - {card: "Isamaru, Hound of Konda", as: dog}
      - {card: "Isamaru, Hound of Konda", as: spare-dog, tapped: true}
      - {card: Jasmine Boreal, as: spare-human}
      - {card: Jasmine Boreal, as: human, tapped: true}
  bob: {}
expect:
  objects:
    dog: {zone: battlefield}
    human: {zone: battlefield}
    spare-dog: {zone: graveyard}
    spare-human: {zone: graveyard}
