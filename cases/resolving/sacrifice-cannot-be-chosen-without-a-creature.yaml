id: sacrifice-cannot-be-chosen-without-a-creature
title: A player without a creature cannot take the option to sacrifice one
why: >-
  Even if they say yes, the option is impossible, so they lose the life.
rules: [608.2d]
examples: [608.2d/1]
editions: {from: 2026}
cards:
  - name: Grim Toll
    cost: '{B}'
    type: Sorcery
    text: 'You may sacrifice a creature. If you don''t, you lose 4 life.'
players:
  alice:
    battlefield: [Swamp]
    hand: [Grim Toll]
  bob: {}
script:
  - cast: Grim Toll
  - resolve: all
    choices: [{may: true, optional: true}]
expect:
  players: {alice: {life: 16}}
