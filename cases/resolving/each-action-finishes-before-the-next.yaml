id: each-action-finishes-before-the-next
title: Smallpox's sacrifices of creatures are over before its sacrifices of lands
why: >-
  The Cutthroat goes in the earlier action, so it does not see the animated land that goes in the later one.
rules: [608.2e]
editions: {from: 2003}
players:
  alice: {battlefield: [Zulaport Cutthroat, Nature's Revolt, Forest], hand: [Smallpox], mana: BB}
  bob: {}
script:
  - cast: Smallpox
  - resolve: all
    choices: [{pick: [Zulaport Cutthroat], by: alice}]
expect:
  objects: {Zulaport Cutthroat: {zone: graveyard}, Forest: {zone: graveyard}}
  players: {alice: {life: 20}, bob: {life: 18}}
