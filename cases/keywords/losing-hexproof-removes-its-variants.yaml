id: losing-hexproof-removes-its-variants
title: Arcane Lighthouse takes away hexproof from black
why: Hexproof from a colour is a kind of hexproof, and is lost with it.
rules: [702.11e]
editions: {from: 2019}
players:
  alice:
    battlefield: [Arcane Lighthouse, 4 Swamp]
    hand: [Murder]
  bob: {battlefield: [Knight of Grace]}
script:
  - activate: Arcane Lighthouse
    ability: 2
  - resolve: all
  - cast: Murder
    targets: [Knight of Grace]
  - resolve: all
expect:
  objects: {Knight of Grace: {zone: graveyard}}
