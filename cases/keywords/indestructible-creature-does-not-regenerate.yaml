id: indestructible-creature-does-not-regenerate
title: A regeneration shield on Darksteel Myr is not set off by Murder
why: Destruction that cannot happen is not replaced, so the creature is not tapped.
rules: [702.12b, 614.17c]
editions: {from: 2014}
players:
  alice:
    battlefield: [Darksteel Myr, Plains]
    hand: [Death Ward]
  bob:
    battlefield: [3 Swamp]
    hand: [Murder]
script:
  - cast: Death Ward
    targets: [Darksteel Myr]
  - resolve: all
  - cast: Murder
    targets: [Darksteel Myr]
  - resolve: all
expect:
  objects: {Darksteel Myr: {zone: battlefield, tapped: false}}
