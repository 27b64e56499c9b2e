id: ring-has-one-bearer
title: Choosing a new Ring-bearer ends the old one, and the second temptation adds looting
why: The Giant attacks as the Ring-bearer, so a third Plains is drawn and one is discarded.
rules: [701.54a, 701.54c]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island, Grizzly Bears, Hill Giant], hand: [2 Birthday Escape]}
  bob: {}
script:
  - cast: Birthday Escape
  - {resolve: all, choices: [{pick: [Grizzly Bears]}]}
  - cast: Birthday Escape
  - {resolve: all, choices: [{may: true, optional: true}, {pick: [Hill Giant]}]}
  - attack: [Hill Giant]
  - resolve: all
expect:
  objects: {Grizzly Bears: {supertypes: []}, Hill Giant: {supertypes: [Legendary]}}
  players: {alice: {hand: 2, graveyard: 3}}
