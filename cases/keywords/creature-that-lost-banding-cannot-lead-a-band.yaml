id: creature-that-lost-banding-cannot-lead-a-band
title: A creature that Tolaria has stripped of banding cannot form a band with one that never had it
why: Neither has the ability when attackers are declared. The Wolves still do.
rules: [702.22c]
editions: {from: 2003}
start: {step: upkeep}
players:
  alice: {battlefield: [Benalish Hero, Timber Wolves, Hill Giant]}
  bob: {battlefield: [Wall of Stone, Tolaria]}
script:
  - {activate: Tolaria, ability: 2, targets: [Benalish Hero]}
  - resolve: all
  - attack: [Benalish Hero, Timber Wolves, Hill Giant]
    choices:
      - bands: [[Timber Wolves, Hill Giant]]
        refuse:
          - [[Benalish Hero, Hill Giant]]
  - block: {Wall of Stone: Timber Wolves}
  - advance: end_combat
expect:
  objects: {Wall of Stone: {damage: 4}}
  players: {bob: {life: 19}}
