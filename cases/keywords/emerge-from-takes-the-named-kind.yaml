id: emerge-from-takes-the-named-kind
title: Emerge from artifact sacrifices an artifact, and no creature
why: The Disk's mana value of 4 leaves one mana to pay.
rules: [702.119b]
editions: {from: 2026}
cards:
  - {name: Rust Hatchling, cost: "{8}", type: Creature - Horror, pt: 4/4, text: "Emerge from artifact {4}{U}"}
players:
  alice: {battlefield: [Island, Nevinyrral's Disk, Hill Giant], hand: [Rust Hatchling]}
  bob: {}
script:
  - {cast: Rust Hatchling, costs: [emerge]}
  - resolve: all
expect:
  objects: {Nevinyrral's Disk: {zone: graveyard}, Rust Hatchling: {zone: battlefield}}
