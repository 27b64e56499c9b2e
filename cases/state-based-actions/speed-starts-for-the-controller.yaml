id: speed-starts-for-the-controller
title: A stolen Walking Sarcophagus starts its controller's speed, not its owner's
why: The check asks who controls the permanent. A copy in hand does nothing.
rules: [704.5z, 702.179a]
tags: [position-only]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Control Magic, attached_to: stolen}]}
  bob: {battlefield: [{card: Walking Sarcophagus, as: stolen}], hand: [Walking Sarcophagus]}
expect:
  players: {alice: {speed: 1}, bob: {speed: 0}}
  stack: []
