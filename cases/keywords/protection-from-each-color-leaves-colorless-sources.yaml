id: protection-from-each-color-leaves-colorless-sources
title: Iridescent Angel cannot be targeted by colored spells, but can be equipped
why: It has five protections, and a source without any colour is caught by none.
rules: [702.16h]
editions: {from: 2014}
players:
  alice:
    battlefield: [Iridescent Angel, Bonesplitter, Forest]
    hand: [Giant Growth]
  bob:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - cast: Giant Growth
    targets: [Iridescent Angel]
    illegal: true
  - activate: Bonesplitter
    targets: [Iridescent Angel]
  - resolve: all
  - cast: Shock
    targets: [Iridescent Angel]
    illegal: true
  - cast: Shock
    targets: [alice]
  - resolve: all
expect:
  objects: {Iridescent Angel: {pt: 6/4}}
  players: {alice: {life: 18}}
