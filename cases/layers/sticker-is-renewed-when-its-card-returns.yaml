id: sticker-is-renewed-when-its-card-returns
title: A sticker comes to override Humility when its creature is exiled and returned
why: The creature gets a new timestamp as it enters, and its stickers get theirs just after.
rules: [613.7k, 123.5]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Grizzly Bears, timestamp: 1, stickers: [{pt: 5/1}, {keywords: [flying]}]}, Plains]
    hand: [Cloudshift]
  bob: {battlefield: [{card: Humility, timestamp: 2}]}
script:
  - expect: {objects: {Grizzly Bears: {pt: 1/1, lacks: [flying]}}}
  - {cast: Cloudshift, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield, pt: 5/1, has: [flying]}}
