id: compleated-may-apply-after-a-doubling
title: A compleated planeswalker's controller may double its loyalty before two are taken off
why: >-
  Both effects change the counters that it enters with, and its controller orders them: twice four, less
  two.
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
    choices: [{pick: [Doubling Season]}]
expect:
  objects: {ajani: {counters: {loyalty: 6}}}
  players: {alice: {life: 18}}
