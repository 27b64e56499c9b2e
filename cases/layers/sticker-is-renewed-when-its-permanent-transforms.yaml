id: sticker-is-renewed-when-its-permanent-transforms
title: A sticker comes to override Godhead of Awe when its creature transforms
why: Transforming renews the timestamp of the permanent without a change of zone, and the sticker follows it.
rules: [613.7k, 613.7g]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Ulvenwald Oddity, timestamp: 1, stickers: [{pt: 5/1}]}, 7 Forest]}
  bob: {battlefield: [{card: Godhead of Awe, timestamp: 2}]}
script:
  - expect: {objects: {Ulvenwald Oddity: {pt: 1/1}}}
  - activate: Ulvenwald Oddity
  - resolve: all
expect:
  objects: {Ulvenwald Oddity: {pt: 5/1}}
