id: stickers-keep-their-order-across-zones
title: The newer of two size stickers still wins after the creature is exiled and returned
why: Both are renewed together, in the order that they had. Nobody chooses.
rules: [613.7k, 123.8]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Grizzly Bears, tapped: true, stickers: [{pt: 5/1}, {pt: 2/4}]}, Plains]
    hand: [Cloudshift]
  bob: {}
script:
  - expect: {objects: {Grizzly Bears: {pt: 2/4}}}
  - {cast: Cloudshift, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield, tapped: false, pt: 2/4}}
