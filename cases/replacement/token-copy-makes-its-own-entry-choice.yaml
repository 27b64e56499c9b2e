id: token-copy-makes-its-own-entry-choice
title: A token that copies Voice of All chooses a color as it is created
why: >-
  It enters with the Angel's abilities, so the choice is made for it then.
rules: [614.12]
examples: [614.12/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Voice of All, 3 Island]
    hand: [Cackling Counterpart]
  bob: {}
script:
  - cast: Cackling Counterpart
    targets: [Voice of All]
  - resolve: all
    choices: [{color: red}]
expect:
  count: [{token: true, zone: battlefield, has: [protection from red], is: 1}]
