id: granted-size-is-not-characteristic-defining
title: A size that a land gives itself overrides an older setting effect
why: >-
  Svogthos grants itself the ability, so it is not characteristic-defining, and goes by its timestamp
  against Godhead of Awe.
rules: [604.3a]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: 'Svogthos, the Restless Tomb', as: tomb}, 4 Swamp, Forest]
    graveyard: [3 Hill Giant]
  bob:
    battlefield: [Godhead of Awe]
script:
  - activate: tomb
    ability: 2
    pay: [4 Swamp, Forest]
  - resolve: all
expect:
  objects: {tomb: {pt: 3/3}}
