id: shuffle-happens-without-the-card
title: A library is shuffled even if the card to go into it is gone
why: >-
  Bob exiles the card from the graveyard in response to its ability. Alice shuffles all the same.
rules: [701.24c]
editions: {from: 2026}
examples: [701.24c/1]
cards:
  - name: Restless Idea
    cost: "{2}"
    type: Creature - Incarnation
    pt: 1/1
    text: When Restless Idea is put into a graveyard from anywhere, shuffle it into its owner's library.
players:
  alice: {battlefield: [Restless Idea]}
  bob: {battlefield: [Psychogenic Probe, Mountain, Swamp], hand: [Shock, Cremate]}
script:
  - {cast: Shock, targets: [Restless Idea]}
  - resolve: top
  - {cast: Cremate, targets: [Restless Idea]}
  - resolve: all
expect:
  objects: {Restless Idea: {zone: exile}}
  players: {alice: {life: 18}}
