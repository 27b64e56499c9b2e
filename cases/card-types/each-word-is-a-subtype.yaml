id: each-word-is-a-subtype
title: Each word after the dash is a subtype of its own
why: >-
  The Piker is both a Goblin and a Warrior.
rules: [205.3a, 205.3b, 302.3, 305.5, 301.3]
examples: [205.3b/1, 302.3/1, 305.5/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mountain, Goblin Piker, Bonesplitter]
  bob: {}
expect:
  objects:
    Mountain: {subtypes: [Mountain]}
    Goblin Piker: {subtypes: [Goblin, Warrior]}
    Bonesplitter: {subtypes: [Equipment]}
