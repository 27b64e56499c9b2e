id: suspected-creature-has-menace-and-cannot-block
title: A suspected creature has menace and cannot block
why: >-
  The Person of Interest suspects itself. In Bob's turn only the Bears can block.
rules: [701.60a, 701.60c]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, 4 Mountain], hand: [Person of Interest]}
  bob: {battlefield: [Savannah Lions]}
script:
  - cast: Person of Interest
  - resolve: all
  - {advance: main1, turn: 1}
  - attack: [Savannah Lions]
  - block: {Grizzly Bears: Savannah Lions}
    refuse: [{Person of Interest: Savannah Lions}]
expect:
  objects: {Person of Interest: {has: [menace]}}
