id: adventure-without-target-is-not-exiled
title: An Adventure whose target is gone goes to the graveyard
why: It does not resolve, so it is not exiled.
rules: [715.3d]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Forest], hand: [Ettercap]}
  bob: {battlefield: [Island, Air Elemental], hand: [Unsummon]}
script:
  - {cast: Web Shot, targets: [Air Elemental]}
  - {cast: Unsummon, targets: [Air Elemental]}
  - resolve: all
expect:
  objects: {Ettercap: {zone: graveyard}, Air Elemental: {zone: hand}}
