id: adventure-can-be-named
title: Meddling Mage that names Stomp stops the Adventure and not the Giant
why: >-
  The Adventure's name may be chosen, and it is not the creature's.
rules: [201.4f]
editions: {from: 2026}
players:
  alice:
    battlefield: [Plains, Island, 3 Mountain]
    hand: [Meddling Mage, Bonecrusher Giant]
  bob: {}
script:
  - cast: Meddling Mage
    pay: [Plains, Island]
  - resolve: top
    choices: [{name: Stomp}]
  - cast: Stomp
    targets: [bob]
    illegal: true
  - cast: Bonecrusher Giant
  - resolve: all
expect:
  objects: {Bonecrusher Giant: {zone: battlefield}}
