id: compleated-may-apply-before-a-doubling
title: A compleated planeswalker's controller may take two off before its loyalty is doubled
why: >-
  Both effects change the counters that it enters with, and its controller orders them: four less two,
  twice.
rules: [702.150a, 616.1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Doubling Season, 2 Forest, Plains]
    hand: [{card: 'Ajani, Sleeper Agent', as: ajani}]
  bob: {}
script:
  - cast: ajani
    pay: [2 Forest, Plains]
  - resolve: top
    choices: [{pick: [ajani]}]
expect:
  objects: {ajani: {counters: {loyalty: 4}}}
  players: {alice: {life: 18}}
