id: nameless-creature-has-no-different-name
title: Three named Demons and a face-down one are not four Demons with different names
why: >-
  The face-down creature has no name, so the Contract does not trigger. Once it is face up, it does.
rules: [201.2b]
examples: [201.2b/1]
editions: {from: 2026}
start: {step: main2}
players:
  alice:
    battlefield: [Liliana's Contract, Grizzly Bears, Hill Giant, Gray Ogre, 13 Island]
    hand: [Glacial Stalker, Xenograft]
  bob: {}
script:
  - cast: Xenograft
  - resolve: all
    choices: [{type: Demon}]
  - cast: Glacial Stalker
    costs: [morph]
  - resolve: all
  - advance: upkeep
    turn: 2
  - expect: {stack: []}
  - turn_face_up: Glacial Stalker
  - advance: upkeep
    turn: 4
  - resolve: top
expect:
  result: {winner: alice}
