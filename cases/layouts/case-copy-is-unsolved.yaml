id: case-copy-is-unsolved
title: A copy of a solved Case is not solved
why: The Giant gets the original's bonus alone. The copy's enters ability has no target.
rules: [719.3b]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Island, Hill Giant, {card: Case of the Gateway Express, designations: {solved: true}}]
    hand: [Copy Enchantment]
  bob: {}
script:
  - cast: Copy Enchantment
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Hill Giant: {pt: 4/3}, Copy Enchantment: {current_name: Case of the Gateway Express}}
