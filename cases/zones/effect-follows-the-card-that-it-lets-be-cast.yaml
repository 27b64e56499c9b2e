id: effect-follows-the-card-that-it-lets-be-cast
title: Fog cast through Torrential Gearhulk is exiled afterwards
why: The effect that allowed the casting can still find the card as a spell, and changes where it goes.
rules: [400.7h]
editions: {from: 2019}
players:
  alice:
    battlefield: [6 Island]
    hand: [Torrential Gearhulk]
    graveyard: [Fog]
  bob: {}
script:
  - cast: Torrential Gearhulk
  - resolve: all
    choices: [{targets: [Fog], optional: true}, {may: true}]
expect:
  objects: {Fog: {zone: exile}}
