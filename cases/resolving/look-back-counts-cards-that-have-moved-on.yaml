id: look-back-counts-cards-that-have-moved-on
title: Fresh Meat counts a creature that died this turn and has since been exiled
why: It asks what happened earlier in the turn, not what is in the graveyard now.
rules: [608.2i]
editions: {from: 2014}
players:
  alice: {battlefield: [Mogg Fanatic, 4 Forest], hand: [Fresh Meat]}
  bob: {battlefield: [Tormod's Crypt]}
script:
  - activate: Mogg Fanatic
    targets: [bob]
  - resolve: all
  - activate: Tormod's Crypt
    targets: [alice]
  - resolve: all
  - cast: Fresh Meat
  - resolve: all
expect:
  objects: {Mogg Fanatic: {zone: exile}, Tormod's Crypt: {zone: graveyard}}
  players: {alice: {battlefield: [4 Forest, Beast]}, bob: {life: 19}}
