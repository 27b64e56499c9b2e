id: token-entering-attacking-never-attacked
title: A token that enters attacking deals its damage but sets off no attack trigger
why: It is an attacking creature, but was never declared as one. Hissing Miasma sees only the Adept.
rules: [508.4, 508.3a]
editions: {from: 2014}
players:
  alice: {battlefield: [Falconer Adept]}
  bob: {battlefield: [Hissing Miasma]}
script:
  - attack: [Falconer Adept]
  - resolve: all
  - expect: {objects: {Bird: {attacking: true, tapped: true}}, players: {alice: {life: 19}}}
  - advance: end_combat
expect:
  players: {bob: {life: 17}}
