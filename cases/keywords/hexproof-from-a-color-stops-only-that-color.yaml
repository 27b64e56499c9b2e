id: hexproof-from-a-color-stops-only-that-color
title: Knight of Grace cannot be hit by Murder, but can by Shock
why: This kind of hexproof applies only to an opponent's spells and sources of the named colour.
rules: [702.11d]
editions: {from: 2019}
players:
  alice:
    battlefield: [2 Swamp, Mountain]
    hand: [Murder, Shock]
  bob: {battlefield: [Knight of Grace]}
script:
  - cast: Murder
    targets: [Knight of Grace]
    illegal: true
  - cast: Shock
    targets: [Knight of Grace]
  - resolve: all
expect:
  objects: {Knight of Grace: {zone: graveyard}}
