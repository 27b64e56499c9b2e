id: explore-by-several-goes-in-a-chosen-order
title: Creatures that explore at once do so one by one, in their controller's order
why: >-
  Alice has the Merfolk go first, and it finds the land. Hakbal then finds the Shock, and gets the counter.
rules: [701.44d]
editions: {from: 2026}
players:
  alice: {battlefield: [Hakbal of the Surging Soul, Coral Merfolk], library: [Island, Shock]}
  bob: {}
script:
  - advance: begin_combat
  - resolve: all
    choices: [{pick: [Coral Merfolk]}, {may: true}]
expect:
  objects: {Coral Merfolk: {counters: {}}, Hakbal of the Surging Soul: {counters: {+1/+1: 1}}, Shock: {zone: graveyard}}
