id: copy-made-later-has-no-chosen-color
title: A creature that becomes a copy of Voice of All has protection from nothing
why: >-
  It did not enter as the Angel, so no color was chosen for it. The original's choice is not copied.
rules: [607.5a]
examples: [607.5a/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, 4 Plains, 2 Island, Forest]
    hand: [Voice of All, Cytoshape]
  bob:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - cast: Voice of All
    pay: [4 Plains]
  - resolve: all
    choices: [{color: red}]
  - cast: Cytoshape
    targets: [Grizzly Bears]
  - resolve: all
    choices: [{pick: [Voice of All]}]
  - expect: {objects: {Grizzly Bears: {has: [flying]}}}
  - cast: Shock
    targets: [Voice of All]
    illegal: true
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
