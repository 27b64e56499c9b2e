id: one-effect-changes-color-and-size
title: Wild Mongrel's color applies in one layer and its bonus in another
why: >-
  Turned white, it gets the older Crusade's bonus as well as its own.
rules: [613.6]
examples: [613.6/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Wild Mongrel, Crusade]
    hand: [Forest]
  bob: {}
script:
  - activate: Wild Mongrel
  - resolve: top
    choices: [{color: white}]
expect:
  objects: {Wild Mongrel: {pt: 4/4, colors: [white]}}
