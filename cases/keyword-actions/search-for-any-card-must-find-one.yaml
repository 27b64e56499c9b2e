id: search-for-any-card-must-find-one
title: A search for a card of any kind must find one
why: >-
  Only a quantity is asked for, so Alice cannot come back with nothing.
rules: [701.23d]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Swamp], hand: [Demonic Tutor], library: [Island, Shock]}
  bob: {}
script:
  - cast: Demonic Tutor
  - resolve: all
    choices: [{pick: [Shock], refuse: [[]]}]
expect:
  objects: {Shock: {zone: hand}}
