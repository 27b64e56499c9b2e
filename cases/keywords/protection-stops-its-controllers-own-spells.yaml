id: protection-stops-its-controllers-own-spells
title: Black Knight's controller cannot put Holy Strength on it
why: Protection takes no account of whose spell it is, or whether it would help.
rules: [702.16b]
editions: {from: 2000}
players:
  alice:
    battlefield: [Black Knight, Grizzly Bears, Plains]
    hand: [Holy Strength]
  bob: {}
script:
  - cast: Holy Strength
    targets: [Black Knight]
    illegal: true
  - cast: Holy Strength
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Black Knight: {pt: 2/2}, Grizzly Bears: {pt: 3/4}}
