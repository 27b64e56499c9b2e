id: untargeted-damage-ignores-hexproof-and-shroud
title: Pyroclasm kills creatures with hexproof or shroud
why: Both abilities stop targeting only, and this spell has no target.
rules: [702.11b, 702.18a]
editions: {from: 2014}
players:
  alice:
    battlefield: [2 Mountain]
    hand: [Pyroclasm]
  bob: {battlefield: [Gladecover Scout, Elvish Lookout]}
script:
  - cast: Pyroclasm
  - resolve: all
expect:
  objects: {Gladecover Scout: {zone: graveyard}, Elvish Lookout: {zone: graveyard}}
