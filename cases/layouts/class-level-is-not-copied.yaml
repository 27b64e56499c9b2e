id: class-level-is-not-copied
title: A copy of a Class starts at level 1
why: Only the original's third level boosts the token.
rules: [716.2b]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Island, {card: Caretaker's Talent, designations: {level: 3}}, {token: {name: Bear, types: [Creature], pt: 2/2}}]
    hand: [Copy Enchantment]
  bob: {}
script:
  - cast: Copy Enchantment
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Bear: {pt: 4/4}, Copy Enchantment: {current_name: Caretaker's Talent}}
