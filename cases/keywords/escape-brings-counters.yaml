id: escape-brings-counters
title: A creature enters with its escape counters only if it escaped
why: The Chimera from the graveyard gets one, and the one from hand does not.
rules: [702.138b, 702.138c]
editions: {from: 2026}
players:
  alice:
    battlefield: [8 Forest]
    hand: [{card: Loathsome Chimera, as: fresh}]
    graveyard: [{card: Loathsome Chimera, as: escaped}, 3 Island]
  bob: {}
script:
  - cast: fresh
  - resolve: all
  - {cast: escaped, costs: [escape]}
  - resolve: all
expect:
  objects: {fresh: {zone: battlefield, counters: {}}, escaped: {counters: {+1/+1: 1}}}
