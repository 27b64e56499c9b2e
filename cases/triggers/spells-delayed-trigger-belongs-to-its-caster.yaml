id: spells-delayed-trigger-belongs-to-its-caster
title: A spell's delayed trigger is its caster's, even when it returns the opponent's creature
why: >-
  Bob cast Turn to Mist, so its trigger is stacked above the active player's own, with nothing for her to
  order.
rules: [603.7d]
editions: {from: 2014}
start: {step: main2}
players:
  alice: {battlefield: [Grizzly Bears, Ball Lightning]}
  bob: {battlefield: [2 Island], hand: [Turn to Mist]}
script:
  - cast: Turn to Mist
    targets: [Grizzly Bears]
  - advance: end
  - expect:
      stack: [{ability: Turn to Mist}, {ability: Ball Lightning}]
      objects: {Grizzly Bears: {zone: exile}}
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: battlefield, controller: alice}}
