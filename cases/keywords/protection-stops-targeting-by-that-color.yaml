id: protection-stops-targeting-by-that-color
title: White Knight cannot be targeted by black spells or by abilities of black sources
why: Protection refuses both kinds of targeting, and only from the named colour.
rules: [702.16b]
editions: {from: 2000}
players:
  alice:
    battlefield: [Sorceress Queen, Grizzly Bears, 2 Swamp, Mountain]
    hand: [Murder, Shock]
  bob: {battlefield: [White Knight]}
script:
  - cast: Murder
    targets: [White Knight]
    illegal: true
  - activate: Sorceress Queen
    targets: [White Knight]
    illegal: true
  - activate: Sorceress Queen
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Shock
    targets: [White Knight]
  - resolve: all
expect:
  objects: {White Knight: {zone: graveyard}, Grizzly Bears: {pt: 0/2}}
