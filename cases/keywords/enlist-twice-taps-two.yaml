id: enlist-twice-taps-two
title: Two instances of enlist each tap a creature and add its power once
why: The Bears add 2 and the Giant 3.
rules: [702.154d]
editions: {from: 2026}
cards:
  - {name: Press Gang, cost: "{W}", type: Creature - Human, pt: 1/1, text: "Enlist, enlist"}
players:
  alice: {battlefield: [Press Gang, Grizzly Bears, Hill Giant]}
  bob: {}
script:
  - attack: [Press Gang]
    choices:
      - {may: true, times: 2, optional: true}
      - pick: [Grizzly Bears]
      - {pick: [Hill Giant], optional: true}
  - resolve: all
expect:
  objects: {Press Gang: {pt: 6/1}}
