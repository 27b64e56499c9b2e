id: renowned-is-lost-with-a-change-of-zone
title: A renowned creature that is exiled and returned is no longer renowned
why: The designation lasts until the permanent leaves the battlefield, and what returns is a new object.
rules: [702.112b, 400.7]
editions: {from: 2019}
players:
  alice:
    battlefield: [{card: Topan Freeblade, designations: {renowned: true}}, Plains]
    hand: [Cloudshift]
  bob: {}
script:
  - {cast: Cloudshift, targets: [Topan Freeblade]}
  - expect: {objects: {Topan Freeblade: {designations: {renowned: true}}}}
  - resolve: top
expect:
  objects: {Topan Freeblade: {zone: battlefield, designations: {renowned: false}}}
