id: token-entering-attacking-gets-its-own-defender
title: A token that enters attacking goes for a planeswalker while its maker attacks the player
why: Its controller chooses what it attacks as it enters, since the effect does not say.
rules: [508.4]
editions: {from: 2014}
players:
  alice: {battlefield: [Falconer Adept]}
  bob: {battlefield: [Jace Beleren]}
script:
  - attack: [Falconer Adept]
  - resolve: all
    choices: [{pick: [Jace Beleren], by: alice}]
  - advance: end_combat
expect:
  objects: {Jace Beleren: {counters: {loyalty: 2}}}
  players: {bob: {life: 18}}
