id: one-object-targeted-twice-is-two-targets
title: Deflection cannot target Agony Warp aimed twice at one creature
why: >-
  Each choice of a target counts, so the spell has two. Shock has one.
rules: [115.9a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Island, Swamp, Mountain]
    hand: [Agony Warp, Shock]
  bob:
    battlefield: [{card: Island, count: 4}, Craw Wurm]
    hand: [Deflection]
script:
  - cast: Agony Warp
    targets: [Craw Wurm, Craw Wurm]
  - cast: Shock
    targets: [bob]
  - cast: Deflection
    targets: [Agony Warp]
    illegal: true
  - cast: Deflection
    targets: [Shock]
expect:
  stack: [Deflection, Shock, Agony Warp]
