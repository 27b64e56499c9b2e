id: lands-are-tapped-to-pay-during-resolution
title: A player taps a land to pay for Force Spike while it resolves
why: Nobody has priority during a resolution, but a request for mana lets the player use mana abilities.
rules: [117.1d, 117.2e, 608.2g]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Forest], hand: [Grizzly Bears]}
  bob: {battlefield: [Island], hand: [Force Spike]}
script:
  - cast: Grizzly Bears
  - cast: Force Spike
    targets: [Grizzly Bears]
  - resolve: top
    choices: [{may: true, by: alice}]
expect:
  stack: [Grizzly Bears]
  priority: alice
  objects: {Forest: {tapped: true}, Force Spike: {zone: graveyard}}
  players: {alice: {mana: ""}}
