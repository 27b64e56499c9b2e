id: until-next-upkeep-ends-as-the-step-begins
title: An effect lasting until a player's next upkeep is over at the first priority of that step
why: It survives cleanup and the whole of the opponent's turn, and runs out when the named step starts.
rules: [500.4]
editions: {from: 2000}
players:
  alice: {battlefield: [Xenic Poltergeist, Braidwood Cup]}
  bob: {}
script:
  - activate: Xenic Poltergeist
    targets: [Braidwood Cup]
  - resolve: all
  - advance: upkeep
  - advance: end
  - expect: {active: bob, objects: {Braidwood Cup: {types: [Artifact, Creature], pt: 3/3}}}
  - advance: upkeep
expect:
  active: alice
  objects: {Braidwood Cup: {types: [Artifact]}}
