id: stickers-come-off-in-the-hand
title: A creature that is returned to hand and cast again has lost its stickers
why: The hand is hidden, and stickers do not go there.
rules: [123.5]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Grizzly Bears, stickers: [{pt: 5/1}, {keywords: [flying]}]}, 2 Forest]}
  bob: {battlefield: [Island], hand: [Unsummon]}
script:
  - expect: {objects: {Grizzly Bears: {pt: 5/1, has: [flying]}}}
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - cast: Grizzly Bears
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield, pt: 2/2, lacks: [flying]}}
