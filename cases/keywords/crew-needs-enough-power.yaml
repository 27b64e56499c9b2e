id: crew-needs-enough-power
title: Crew taps creatures with enough total power, and animates the Vehicle for the turn
why: The Giant's 3 falls short of 4. Memnite makes it up, although it has just arrived.
rules: [702.122a]
editions: {from: 2026}
players:
  alice: {battlefield: [Aradara Express, Hill Giant], hand: [Memnite]}
  bob: {}
script:
  - {activate: Aradara Express, illegal: true}
  - cast: Memnite
  - resolve: all
  - {activate: Aradara Express, choices: [{pick: [Hill Giant, Memnite], optional: true}]}
  - resolve: all
  - expect:
      objects:
        Aradara Express: {types: [Artifact, Creature], pt: 8/6}
        Hill Giant: {tapped: true}
        Memnite: {tapped: true}
  - advance: upkeep
expect:
  objects: {Aradara Express: {types: [Artifact]}}
