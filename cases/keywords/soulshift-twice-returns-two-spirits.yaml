id: soulshift-twice-returns-two-spirits
title: Two instances of soulshift return a card each
why: The Garami's death triggers both abilities, and each has a target of its own.
rules: [702.46b]
editions: {from: 2026}
players:
  alice:
    battlefield: [Forked-Branch Garami, 3 Swamp]
    hand: [Murder]
    graveyard: [Kami of Old Stone, Lantern Kami]
  bob: {}
script:
  - {cast: Murder, targets: [Forked-Branch Garami]}
  - resolve: all
    choices: [{targets: [Kami of Old Stone]}, {targets: [Lantern Kami]}, {may: true, times: 2, optional: true}]
expect:
  objects: {Forked-Branch Garami: {zone: graveyard}}
  players: {alice: {hand: [Kami of Old Stone, Lantern Kami]}}
