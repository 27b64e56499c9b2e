id: source-gone-before-its-activated-ability-exiles-nothing
title: An activated ability that exiles until its source leaves does nothing if the source has left
why: >-
  The event that would end the exile has happened, so the creature never moves. It keeps its counter.
rules: [610.3a]
editions: {from: 2026}
cards:
  - name: Holding Cell
    cost: '{2}'
    type: Artifact
    text: '{T}: Exile target creature until this artifact leaves the battlefield.'
players:
  alice:
    battlefield: [Holding Cell]
  bob:
    battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}, 2 Mountain]
    hand: [Shatter]
script:
  - activate: Holding Cell
    targets: [Hill Giant]
  - cast: Shatter
    targets: [Holding Cell]
  - resolve: all
expect:
  objects: {Holding Cell: {zone: graveyard}, Hill Giant: {zone: battlefield, pt: 4/4}}
