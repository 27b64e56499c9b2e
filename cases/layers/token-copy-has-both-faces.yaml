id: token-copy-has-both-faces
title: A token that copies a double-faced permanent can transform
why: The token is given both faces of the original. Its back face then boosts the original.
rules: [707.8a]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Ulvenwald Oddity, as: original}, 3 Island, 7 Forest]
    hand: [Cackling Counterpart]
  bob: {}
script:
  - {cast: Cackling Counterpart, targets: [original], pay: [3 Island]}
  - resolve: all
  - label: {twin: {name: Ulvenwald Oddity, nth: 2}}
  - activate: twin
  - resolve: all
expect:
  objects: {twin: {pt: 8/8}, original: {pt: 5/5}}
