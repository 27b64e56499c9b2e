id: token-copy-has-only-the-face-that-is-up
title: A token that copies a double-faced permanent cannot transform
why: Only a double-faced card can transform, and the token has just the face that it copied.
rules: [711.1]
editions: {from: 2014, until: 2019}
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
  objects: {twin: {pt: 4/4}, original: {pt: 4/4}}
