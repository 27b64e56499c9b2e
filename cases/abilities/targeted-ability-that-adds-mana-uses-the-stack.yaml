id: targeted-ability-that-adds-mana-uses-the-stack
title: Deathrite Shaman's mana comes only when its ability resolves
why: >-
  It has a target, so it is no mana ability.
rules: [605.5a, 605.5, 605.1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Deathrite Shaman]
    graveyard: [Forest]
  bob: {}
script:
  - activate: Deathrite Shaman
    ability: 1
    targets: [Forest]
  - expect: {stack: 1, players: {alice: {mana: ''}}}
  - resolve: top
    choices: [{color: red}]
expect:
  players: {alice: {mana: R}}
