id: activated-ability-effect-lasts-until-its-controllers-next-turn
title: Mu Yanling's first ability weakens a flyer through the opponent's turn
why: >-
  An activated ability can create a continuous effect. This one outlives two cleanup steps and ends as its
  controller's next turn begins.
rules: [611.2, 611.2a]
claims: [layers.origins]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: "Mu Yanling, Sky Dancer", as: yanling}]}
  bob: {battlefield: [Serra Angel]}
script:
  - activate: yanling
    targets: [Serra Angel]
  - resolve: all
  - expect: {objects: {Serra Angel: {pt: 2/4, lacks: [flying]}, yanling: {counters: {loyalty: 4}}}}
  - advance: upkeep
  - advance: end
  - expect: {objects: {Serra Angel: {pt: 2/4, lacks: [flying]}}, active: bob}
  - advance: upkeep
expect:
  objects: {Serra Angel: {pt: 4/4, has: [flying]}}
  active: alice
