id: one-creature-is-not-devoured-twice
title: Two devourers that enter together cannot both eat the same creature
why: >-
  The Bears can be chosen only once, so one Elder gets three counters and the other none.
rules: [614.13b]
examples: [614.13b/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Thunder-Thrash Elder, Parallel Lives, Grizzly Bears, 3 Island]
    hand: [Cackling Counterpart]
  bob: {}
script:
  - cast: Cackling Counterpart
    targets: [Thunder-Thrash Elder]
  - resolve: all
    choices:
      - {may: true, optional: true}
      - pick: [Grizzly Bears]
      - {may: false, optional: true}
      - {pick: [], optional: true}
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  count: [{token: true, zone: battlefield, pt: 4/4, is: 1}, {token: true, zone: battlefield, pt: 1/1, is: 1}]
