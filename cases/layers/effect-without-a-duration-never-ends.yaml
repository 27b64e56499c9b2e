id: effect-without-a-duration-never-ends
title: A creature made black by Deathlace is still black two turns later
why: With no time stated, the effect survives cleanup steps and its card's being in the graveyard.
rules: [611.2a]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, Swamp]
    hand: [Deathlace]
  bob: {}
script:
  - cast: Deathlace
    targets: [Grizzly Bears]
  - resolve: all
  - advance: upkeep
  - advance: upkeep
expect:
  objects: {Grizzly Bears: {colors: [black]}}
  active: alice
