id: state-trigger-uses-the-stack
title: Emperor Crocodile's sacrifice waits on the stack, unlike the death that caused it
why: An ability that watches the game state is a trigger, so players can act before it takes effect.
rules: [704.1a, 603.8]
editions: {from: 2000}
players:
  alice: {battlefield: [Mountain], hand: [Shock]}
  bob: {battlefield: [Emperor Crocodile, Grizzly Bears]}
script:
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: top
  - expect:
      objects: {Grizzly Bears: {zone: graveyard}, Emperor Crocodile: {zone: battlefield}}
      stack: [{ability: Emperor Crocodile}]
  - resolve: top
expect:
  objects: {Emperor Crocodile: {zone: graveyard}}
