id: explore-goes-on-after-the-creature-has-died
title: A creature that has left the battlefield still explores
why: >-
  Alice last controlled it, so she reveals and takes the land, and her Walker triggers.
rules: [701.44c]
editions: {from: 2026}
players:
  alice: {battlefield: [Wildgrowth Walker, 2 Forest], hand: [Merfolk Branchwalker], library: [Island]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Merfolk Branchwalker
  - resolve: top
  - {cast: Shock, targets: [Merfolk Branchwalker]}
  - resolve: all
expect:
  objects: {Merfolk Branchwalker: {zone: graveyard}, Island: {zone: hand}}
  players: {alice: {life: 23}}
