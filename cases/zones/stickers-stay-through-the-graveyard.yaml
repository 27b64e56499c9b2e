id: stickers-stay-through-the-graveyard
title: A creature that dies and is returned to the battlefield still has its stickers
why: The graveyard and the battlefield are both public, so the stickers go along at each move.
rules: [123.5]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Grizzly Bears, stickers: [{pt: 5/1}, {keywords: [flying]}]}, 4 Swamp]
    hand: [Zombify]
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {objects: {Grizzly Bears: {zone: graveyard}}}
  - {cast: Zombify, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield, pt: 5/1, has: [flying]}}
