id: returning-permanent-is-new
title: A flickered creature comes back untapped and without its counters
why: >-
  What returns from exile is a new object.
rules: [403.4, 406.2]
editions: {from: 2026}
players:
  alice:
    battlefield: [Plains, {card: Grizzly Bears, tapped: true, counters: {+1/+1: 1}}]
    hand: [Cloudshift]
  bob: {}
script:
  - cast: Cloudshift
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield, tapped: false, counters: {}}}
