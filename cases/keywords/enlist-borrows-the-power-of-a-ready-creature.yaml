id: enlist-borrows-the-power-of-a-ready-creature
title: Enlist taps a creature that could have attacked, and a trigger adds its power
why: The Giant has just arrived and the Angel attacks, so only the Bears or Memnite can be enlisted.
rules: [702.154a, 702.154b]
editions: {from: 2026}
players:
  alice:
    battlefield:
      - Barkweave Crusher
      - Grizzly Bears
      - Memnite
      - {card: Hill Giant, summoning_sick: true}
      - Serra Angel
  bob: {}
script:
  - attack: [Barkweave Crusher, Serra Angel]
    choices: [{may: true, optional: true}, {pick: [Grizzly Bears], refuse: [[Hill Giant], [Serra Angel]]}]
  - expect:
      stack: 1
      objects: {Barkweave Crusher: {pt: 2/5}, Grizzly Bears: {tapped: true, attacking: false}}
  - resolve: all
expect:
  objects: {Barkweave Crusher: {pt: 4/5}}
