id: dredge-works-on-a-card-milled-by-the-draw-before
title: A card milled by one dredge can replace the next draw
why: Divination's draws come one at a time. The first dredge mills the Imp, which then replaces the second.
rules: [702.52a]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Island]
    hand: [Divination]
    graveyard: [Greater Mossdog]
    library: [Stinkweed Imp, 8 Forest]
  bob: {}
script:
  - cast: Divination
  - {resolve: all, choices: [{may: true, times: 2}]}
expect:
  players: {alice: {hand: [Greater Mossdog, Stinkweed Imp], library: 1}}
