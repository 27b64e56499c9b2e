id: speed-starts-off-the-stack-and-outlasts-its-source
title: Speed becomes 1 as soon as the permanent arrives, and stays when it dies
why: >-
  The spell gives no speed, but the first check with the permanent does, without any trigger. Nothing takes
  it away again.
rules: [704.5z, 702.179a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Plains], hand: [Walking Sarcophagus]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Walking Sarcophagus
  - expect: {players: {alice: {speed: 0}}}
  - resolve: top
  - expect: {players: {alice: {speed: 1}}, stack: []}
  - cast: Shock
    targets: [Walking Sarcophagus]
  - resolve: top
expect:
  objects: {Walking Sarcophagus: {zone: graveyard}}
  players: {alice: {speed: 1}, bob: {speed: 0}}
