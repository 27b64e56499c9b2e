id: diverted-token-is-owned-by-its-first-controller
title: A token that Gather Specimens diverts belongs to the player who got it
why: >-
  In this edition a token's owner is whoever controls it as it enters, so the caster of Sprout cannot Brand
  it back.
rules: [110.5a]
editions: {from: 2014, until: 2014}
players:
  alice: {battlefield: [Forest, Mountain], hand: [Sprout, Brand]}
  bob: {battlefield: [6 Island], hand: [Gather Specimens]}
script:
  - cast: Sprout
  - cast: Gather Specimens
  - resolve: all
  - label: {saproling: {name: Saproling, controller: bob}}
  - cast: Brand
  - resolve: top
expect:
  objects: {Brand: {zone: graveyard}, saproling: {controller: bob}}
