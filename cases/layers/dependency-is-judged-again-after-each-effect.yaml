id: dependency-is-judged-again-after-each-effect
title: Xenograft waits for Kormus Bell once Urborg has made some Swamps
why: >-
  At first the Bell has nothing to apply to, so Xenograft does not depend on it. After Urborg's effect the
  Bell would make new creatures, and the older Xenograft now waits for it.
rules: [613.8c]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: "Urborg, Tomb of Yawgmoth", as: urborg}, 8 Island]
    hand: [Xenograft, Kormus Bell]
  bob: {}
script:
  - cast: Xenograft
  - resolve: all
    choices: [{type: Goblin}]
  - cast: Kormus Bell
  - resolve: all
expect:
  objects: {urborg: {types: [Creature, Land], subtypes: [Goblin, Swamp], pt: 1/1}}
