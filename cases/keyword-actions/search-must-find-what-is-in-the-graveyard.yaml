id: search-must-find-what-is-in-the-graveyard
title: A search for all namesakes takes the one in the graveyard, and may leave one in the library
why: >-
  The graveyard is public, so its Mine must be found. The library is hidden, and Alice finds none there.
rules: [701.23b]
editions: {from: 2026}
examples: [701.23b/1]
players:
  alice: {battlefield: [4 Forest], hand: [Splinter]}
  bob:
    battlefield: [{card: Howling Mine, as: first}]
    graveyard: [{card: Howling Mine, as: buried}]
    library: [{card: Howling Mine, as: hidden}, Island]
script:
  - {cast: Splinter, targets: [first]}
  - resolve: all
    choices: [{pick: []}]
expect:
  objects: {first: {zone: exile}, buried: {zone: exile}, hidden: {zone: library}}
