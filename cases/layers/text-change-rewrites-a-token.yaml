id: text-change-rewrites-a-token
title: Magical Hack changes the landwalk that a token was created with
why: >-
  What the token was given at its making is its text.
rules: [612.4]
editions: {from: 2026}
players:
  alice:
    battlefield: [{token: {name: Wraith, types: [Creature], pt: 1/1, keywords: [swampwalk]}}, Island]
    hand: [Magical Hack]
  bob: {}
script:
  - cast: Magical Hack
    targets: [Wraith]
  - resolve: all
    choices: [{type: Swamp}, {type: Forest}]
expect:
  objects: {Wraith: {has: [forestwalk], lacks: [swampwalk]}}
