id: search-of-the-top-cards-still-shuffles
title: A search that Aven Mindcensor cuts to four cards is still followed by its shuffle
why: >-
  Only the searching is replaced. The fifth card cannot be found, and Psychogenic Probe sees the library
  shuffled.
rules: [701.23f]
examples: [701.23f/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Forest]
    hand: [Rampant Growth]
    library: [Island, Swamp, 2 Shock, Mountain]
  bob:
    battlefield: [Aven Mindcensor, Psychogenic Probe]
script:
  - cast: Rampant Growth
  - resolve: all
    choices: [{pick: [Island], refuse: [[Mountain]]}]
expect:
  objects: {Island: {zone: battlefield}}
  players: {alice: {life: 18}}
