id: stickers-are-not-copied
title: Clone copies a creature without its stickers
why: What a sticker changes is no part of the copiable values.
rules: [123.1]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Grizzly Bears, stickers: [{pt: 5/1}, {keywords: [flying]}]}, 4 Island]
    hand: [Clone]
  bob: {}
script:
  - cast: Clone
  - resolve: all
    choices: [{may: true, optional: true}, {pick: [Grizzly Bears], optional: true}]
expect:
  objects: {Grizzly Bears: {pt: 5/1, has: [flying]}, Clone: {pt: 2/2, lacks: [flying]}}
